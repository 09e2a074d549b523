import type { BaseState, Feats, Outcome, Rules } from './rules.ts';

export const MAX_FEATS_PER_RUN = 500;
export const MAX_FEATS_PER_PLAYER = 2000;
export const MAX_FEAT_LENGTH = 64;

/** A player's feats in one game: each one's sum over their runs, and its most in one run. */
export type Progress = Record<string, { total: number; best: number }>;

/** Something to aim for. It is met once the feat's `best` or `total` is this high, which by default is a total of 1. */
export interface Goal {
  feat: string;
  best?: number;
  total?: number;
  /** By option, a value that cannot be chosen until this goal, or another that names it, is met. */
  unlocks?: Record<string, string>;
}

export type Goals = Record<string, Goal>;

/** What an ended run adds to a seat's progress. Feats that are no count, or beyond the limits, are left out. */
export function featsOf(rules: Rules, state: BaseState, seat: number): Feats {
  const given =
    rules.feats?.(state, seat) ?? featsOfBadges(rules.outcome(state) as Outcome, rules.scores(state).length);
  return Object.fromEntries(
    Object.entries(given)
      .filter(([name, count]) => name.length <= MAX_FEAT_LENGTH && Number.isSafeInteger(count) && count > 0)
      .slice(0, MAX_FEATS_PER_RUN),
  );
}

/** Badges are the run's, so with several seats they are nobody's feats. */
export const featsOfBadges = ({ places, badges = [] }: Outcome, seats = places?.length): Feats =>
  Object.fromEntries(seats === 1 ? badges.map((badge) => [badge, 1]) : []);

export const progressOf = (feats: Feats): Progress =>
  Object.fromEntries(Object.entries(feats).map(([name, count]) => [name, { total: count, best: count }]));

export function addProgress(kept: Progress, added: Progress): Progress {
  const sum = new Map(Object.entries(kept));
  for (const [name, { total, best }] of Object.entries(added)) {
    const old = sum.get(name);
    if (old) sum.set(name, { total: old.total + total, best: Math.max(old.best, best) });
    else if (sum.size < MAX_FEATS_PER_PLAYER) sum.set(name, { total, best });
  }
  return Object.fromEntries(sum);
}

export function countToward(goal: Goal, progress: Progress): { reached: number; needed: number } {
  const needed = goal.best ?? goal.total ?? 1;
  const reached = progress[goal.feat]?.[goal.best === undefined ? 'total' : 'best'] ?? 0;
  return { reached: Math.min(reached, needed), needed };
}

function shareOf(goal: Goal, progress: Progress): number {
  const { reached, needed } = countToward(goal, progress);
  return reached / needed;
}

export const isMet = (goal: Goal, progress: Progress): boolean => shareOf(goal, progress) === 1;

/** The id of the open goal with the largest share done. Of equals, the first. */
export const nearestGoal = (goals: Goals, progress: Progress): string | undefined =>
  Object.entries(goals)
    .filter(([, goal]) => !isMet(goal, progress))
    .sort(([, a], [, b]) => shareOf(b, progress) - shareOf(a, progress))[0]?.[0];

/** The id of a goal that stands between a player and a choice, if it is locked. */
export function findLock(
  goals: Goals,
  progress: Progress,
  option: string,
  value: string,
): string | undefined {
  const ways = Object.entries(goals).filter(([, { unlocks }]) => unlocks?.[option] === value);
  if (ways.some(([, goal]) => isMet(goal, progress))) return undefined;
  return nearestGoal(Object.fromEntries(ways), progress);
}

export function findLockedChoice(
  goals: Goals,
  progress: Progress,
  choices: Record<string, string>,
): { option: string; value: string; goal: string } | undefined {
  for (const [option, value] of Object.entries(choices)) {
    const goal = findLock(goals, progress, option, value);
    if (goal !== undefined) return { option, value, goal };
  }
  return undefined;
}
