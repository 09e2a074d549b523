import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Action, Outcome } from '@hoofbeat/shared/protocol/moderation.ts';
import { signal } from '@preact/signals-core';
import { post } from '../site/api.ts';
import { isolate } from '../site/isolate.ts';
import { actionCount, isModerator } from '../site/moderation.tsx';
import { codeOf, describeProblem, Problem } from '../site/problem.ts';

/** How the last action went. `entries` are what its undo takes back. */
interface Notice {
  text?: string;
  entries?: number[];
  error?: Error;
}

export const notice = signal<Notice | undefined>(undefined);
export const isBusy = signal(false);

export const describe = (error: Error): string => describeProblem(error, 'moderation');

/** Takes the tools away if the error says that this device is no moderator's. */
export function noteRefusal(error: Error): boolean {
  const isRefused = codeOf(error) === 'not-a-moderator';
  if (isRefused) isModerator.value = false;
  return isRefused;
}

async function request(route: string, body: object, tell: (entries: number[]) => Notice): Promise<void> {
  isBusy.value = true;
  try {
    const { entries, refused } = await post<Outcome>(`moderation/${route}`, body);
    notice.value = {
      ...(entries.length > 0 ? tell(entries) : { text: t('moderation:unchanged') }),
      error: refused[0] && new Problem(refused[0].code, refused[0].message),
    };
  } finally {
    isBusy.value = false;
    // Even a request that broke off may have changed something.
    actionCount.value++;
  }
}

/** `about` names the one target, if there is only one. */
export const take = (actions: Action[], about?: string | null): Promise<void> =>
  request('actions', { actions }, (entries) => {
    const done = t(`moderation:done.${actions[0]?.kind}`);
    const what = actions.length > 1 ? t('number', { value: entries.length }) : about;
    return { entries, text: what ? t('moderation:doneTo', { done, what: isolate(what) }) : done };
  });

export const undo = (entries: number[]): Promise<void> =>
  request('undo', { entries }, () => ({ text: t('moderation:undone') }));

export function showFailure(error: Error): void {
  // An undo that did not get through can be tried again.
  notice.value = { ...(codeOf(error) === 'unreachable' && notice.peek()), error };
}
