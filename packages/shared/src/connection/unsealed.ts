import { digest } from '../engine/digest.ts';
import { secondOf } from '../engine/log.ts';
import type { BaseState, Rules } from '../engine/rules.ts';
import { advance, copyTimeline, play } from '../engine/timeline.ts';
import type { OpenEntry, ShortWelcome, Welcome } from '../protocol/frames.ts';

/** What a lone player has played that the server may not have stored. It is plain data, for a page to keep. */
export interface Unsealed {
  room: string;
  sealed: BaseState;
  /** From the second after the sealed state's. */
  salts: number[];
  entries: OpenEntry[];
  timeMs: number;
}

/** Whether it passes through the state in which the room stands. It does not if the run was played on elsewhere. */
export function carriesOn(unsealed: Unsealed, welcome: Welcome | ShortWelcome, rules: Rules): boolean {
  const { header, received, reachedMs, status } = welcome;
  if (unsealed.room !== header.id || status.result || unsealed.timeMs < reachedMs) return false;

  function digestOf({ sealed, salts }: Pick<Unsealed, 'sealed' | 'salts'>, entries: OpenEntry[]): number {
    const saltAt = (second: number): number => salts[second - secondOf(sealed.timeMs) - 1] ?? 0;
    const timeline = copyTimeline({ rules, setup: header, saltAt, state: sealed });
    for (const entry of entries) play(timeline, entry);
    advance(timeline, reachedMs);
    return digest(timeline.state);
  }

  const known = unsealed.entries.filter(({ sequence }) => sequence <= received);
  const isOvertaken = (unsealed.entries[known.length]?.timeMs ?? Infinity) < reachedMs;
  const expected = 'digest' in welcome ? welcome.digest : digestOf(welcome, welcome.open);
  return !isOvertaken && digestOf(unsealed, known) === expected;
}

/** Fills a short welcome in from the player's own play. Undefined if that is not the room's. */
export function completed(welcome: ShortWelcome, own: Unsealed, rules: Rules): Welcome | undefined {
  const { received, reachedMs, refusals } = welcome;
  const entries = own.entries.filter(({ sequence }) => !refusals.some(([refused]) => refused === sequence));
  if (!carriesOn({ ...own, entries }, welcome, rules)) return undefined;
  const usedSalts = own.salts.slice(0, secondOf(reachedMs) - secondOf(own.sealed.timeMs));
  return {
    ...welcome,
    sealed: own.sealed,
    open: entries.filter(({ sequence }) => sequence <= received),
    salts: [...usedSalts, ...welcome.salts],
  };
}
