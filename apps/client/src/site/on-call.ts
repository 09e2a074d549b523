import { stored } from '@hoofbeat/kit/browser/stored.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { signal } from '@preact/signals-core';

/** So that a tab that is forgotten does not look like a player. */
const LONGEST_MS = 30 * 60_000;

export interface OnCall {
  request: MatchRequest;
  /** The date at which the search is given up. */
  until: number;
}

/** The quick match that this browser looks for while its player does something else. */
export const onCall = stored<OnCall | undefined>('on-call', undefined, (value) => {
  const { request, until } = value as Partial<OnCall>;
  return typeof request?.game === 'string' && Number(until) > Date.now();
});

export function goOnCall(request: MatchRequest): void {
  onCall.value = { request, until: Date.now() + LONGEST_MS };
}

/** From the press that answers a call until the next room. A lone run that is left then is not charged a pause. */
export const isAnswering = signal(false);
