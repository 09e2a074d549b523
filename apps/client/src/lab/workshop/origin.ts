import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { clipNames } from '@hoofbeat/kit/sound/voices.ts';

/**
 * The key of the binding that a clip belongs to, however many moments and families lead to it: the one
 * that it is named after, as `comet-dive` is after `fired item=comet`, or else the first to play it.
 */
export function originOf(bank: Bank, clip: string): string | undefined {
  const plays = (moment: string): boolean =>
    (bank.moments[moment] ?? []).some((entry) => clipNames(bank, entry).includes(clip));
  const users = Object.keys(bank.bindings).filter((key) =>
    Object.keys(bank.bindings[key]?.play ?? {}).some(plays),
  );
  const isNamesake = (key: string): boolean => `${clip}-`.startsWith(`${key.split(/[ =]/).at(-1)}-`);
  return users.find(isNamesake) ?? users[0];
}
