import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { findLockedChoice } from '@hoofbeat/shared/engine/progress.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';

/** Asks the store only about a choice that is locked for a newcomer. */
export async function requireUnlocked(
  store: Store,
  { name, goals = {} }: Game,
  choices: Record<string, string>,
  player: string,
): Promise<void> {
  if (!findLockedChoice(goals, {}, choices)) return;
  const locked = findLockedChoice(goals, await store.read.readProgress(player, name), choices);
  if (!locked) return;
  const { option, value, goal } = locked;
  throw new Refused(
    403,
    'locked',
    `The ${option} "${value}" is locked until this player meets the goal "${goal}".`,
  );
}
