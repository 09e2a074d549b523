import { mean, median, standardError, type Target } from 'hoofbeat/host';
import { BOT_LEVELS } from '../bot/levels.ts';
import { BOSS_IDS, KNIGHT_IDS, RANK_IDS } from '../rules/ids.ts';
import { ITEM_IDS, type ItemId } from '../rules/item-ids.ts';
import type { ModeName } from '../rules/scene.ts';
import { percent, seconds, shareOf, target } from './figures.ts';
import { type BotRunPlan, LONGEST_MS, type PlayedRun, playRun } from './runs.ts';
import { versusTargets } from './versus-targets.ts';

/** Gives the runs of a kind, one for each seed, or for every so many seeds. */
export type Play = (kind: BotRunPlan, every?: number, first?: number) => PlayedRun[];

const MIDDLE_RANK = '4';

/** Builds that hold pawns back, or win lives back, rather than take pawns. */
const STALLS: Record<string, string> = {
  push: 'glove,wave,balloon,goal-net,chequered-flag,curling-stone,dizzy,banana-peel,cat,tornado,old-clock,abacus',
  hold: 'anchor,barricade,snow,rock,water-gun,stop-sign,web,snail,honey,ice-skate,stopwatch,old-clock',
  heal: 'meat,shield,vampire,hole,guardian-angel,growing-heart,oni,clover,slot-machine,conductor,trident,abacus',
};
/** The stalling builds play one in this many seeds, as their runs are long. */
const STALL_EVERY = 20;

const winsOf = (runs: PlayedRun[]): number => shareOf(runs, ({ won }) => won);
const medianScore = (runs: PlayedRun[]): number => median(runs.map(({ score }) => score));
const bestQuarter = (runs: PlayedRun[]): PlayedRun[] =>
  runs.toSorted((a, b) => b.score - a.score).slice(0, Math.max(2, runs.length / 4));

/** The mean share of their items that two of the runs have in common. */
export function sharedItems(runs: Pick<PlayedRun, 'items'>[]): number {
  const shares = runs.flatMap(({ items }, index) =>
    runs.slice(0, index).map((other) => {
      const common = items.filter((id) => other.items.includes(id)).length;
      return (2 * common) / Math.max(1, items.length + other.items.length);
    }),
  );
  return mean(shares);
}

export function commonestItem(runs: Pick<PlayedRun, 'items'>[]): [ItemId, number] {
  const shares = ITEM_IDS.map((id): [ItemId, number] => [
    id,
    shareOf(runs, ({ items }) => items.includes(id)),
  ]);
  return shares.reduce((most, other) => (other[1] > most[1] ? other : most));
}

function skillTargets(play: Play, mode: ModeName): Target[] {
  const levels = BOT_LEVELS.map((level) => play({ mode, level }));
  const ahead = levels
    .slice(1)
    .map((runs, below) => shareOf(runs, ({ score }, seed) => score > (levels[below]?.[seed]?.score ?? 0)));
  const logs = play({ mode, level: 'person' }).map(({ score }) => Math.log(Math.max(1, score)));
  const spread = standardError(logs) * Math.sqrt(logs.length);
  const best = levels.map(bestQuarter);
  const shared = best.map(sharedItems);
  // One level's quarter is too few builds to tell the commonest of all the items from chance.
  const [commonest, share] = commonestItem(best.flat());
  const byLevel = best.map((runs) => percent(commonestItem(runs)[1]));
  return [
    target(
      `${mode}: each level outscores the one below`,
      'at least 75%',
      ahead.map(percent),
      Math.min(...ahead) >= 0.75,
    ),
    target(`${mode}: deviation of person's log score`, 'under 1.1', spread.toFixed(2), spread < 1.1),
    target(
      `${mode}: items that two best-quarter runs share`,
      'under 50%',
      shared.map(percent),
      Math.max(...shared) < 0.5,
    ),
    target(
      `${mode}: the best quarters' commonest item`,
      'at most 50%',
      `${commonest} ${percent(share)} (level by level: ${byLevel.join(', ')})`,
      share <= 0.5,
    ),
  ];
}

function endingTargets(play: Play, mode: ModeName): Target[] {
  const usual = BOT_LEVELS.map((level) => ({ level, runs: play({ mode, level }) }));
  const afterMs = usual.map(({ level, runs }) => {
    const idleFromMs = 0.6 * median(runs.map(({ durationMs }) => durationMs));
    const idle = play({ mode, level, idleFromMs }).map(({ durationMs }) => durationMs - idleFromMs);
    return median(idle.filter((ms) => ms > 0));
  });
  const stalled = [...Object.values(STALLS), ITEM_IDS.join()].flatMap((items) => [
    ...play({ mode, level: 'fast', preset: { items } }, STALL_EVERY),
    ...play({ mode, level: 'fast', preset: { items }, idleFromMs: 0 }, STALL_EVERY),
  ]);
  const all = [...usual.flatMap(({ runs }) => runs), ...stalled];
  const longestMs = all.reduce((most, { durationMs }) => Math.max(most, durationMs), 0);
  return [
    target(
      `${mode}: the longest run, stalling builds too`,
      'ends',
      seconds(longestMs),
      longestMs < LONGEST_MS,
    ),
    target(
      `${mode}: life with no input from 60%`,
      'at most 45 s',
      afterMs.map(seconds),
      Math.max(...afterMs) <= 45_000,
    ),
  ];
}

const PERSON: BotRunPlan = { mode: 'campaign', level: 'person' };

export function pickTargets(play: Play): Target[] {
  const ratio =
    medianScore(play(PERSON)) / Math.max(1, medianScore(play({ ...PERSON, picksAtRandom: true })));
  return [target('good picks over random ones', 'at least 2', ratio.toFixed(2), ratio >= 2)];
}

function knightTargets(play: Play): Target[] {
  const medians = KNIGHT_IDS.map((knight, index) =>
    medianScore(play(index === 0 ? PERSON : { ...PERSON, options: { knight } })),
  );
  const measured = KNIGHT_IDS.map((knight, index) => `${knight} ${medians[index]}`);
  return [
    target(
      "the knights' medians",
      'within 25%',
      measured,
      Math.max(...medians) <= 1.25 * Math.min(...medians),
    ),
  ];
}

const atRank = (level: string, rank: string): BotRunPlan => ({
  mode: 'campaign',
  level,
  options: { rank },
  retires: true,
});

function rankTargets(play: Play): Target[] {
  const first = winsOf(play({ mode: 'campaign', level: 'beginner' }));
  const last = winsOf(play(atRank('fast', String(RANK_IDS.length))));
  // The levels take turns with the seeds.
  const wins = RANK_IDS.map((rank) =>
    winsOf(BOT_LEVELS.flatMap((level, turn) => play(atRank(level, rank), BOT_LEVELS.length, turn))),
  );
  const falls = wins.every((share, index) => share < (wins[index - 1] ?? Infinity));
  return [
    target('beginner wins the first rank', '15 to 40%', percent(first), first >= 0.15 && first <= 0.4),
    target('all levels together win each rank', 'falling', wins.map(percent), falls),
    target('fast wins the last rank', 'under 40%', percent(last), last < 0.4),
  ];
}

export function bossTargets(play: Play): Target[] {
  const runs = play(atRank('person', MIDDLE_RANK));
  return BOSS_IDS.map((id) => {
    const met = runs.filter(({ bossesMet }) => bossesMet.includes(id));
    const ended = shareOf(met, ({ bossesBeaten }) => !bossesBeaten.includes(id));
    const measured = `${percent(ended)} of ${met.length}`;
    return target(
      `the ${id} ends person's runs at rank ${MIDDLE_RANK}`,
      '10 to 30%',
      measured,
      ended >= 0.1 && ended <= 0.3,
    );
  });
}

/** Plays each kind of run once, however many targets ask for it. */
function cachedPlay(seeds: number[]): Play {
  const played = new Map<string, PlayedRun[]>();
  return (kind, every = 1, first = 0) => {
    const key = JSON.stringify([kind, every, first]);
    const runs =
      played.get(key) ??
      seeds.filter((_, index) => index % every === first).map((seed) => playRun(kind, seed));
    played.set(key, runs);
    return runs;
  };
}

export function measureTargets(seeds: number[]): Target[] {
  const play = cachedPlay(seeds);
  return [
    ...(['endless', 'campaign'] as const).flatMap((mode) => [
      ...skillTargets(play, mode),
      ...endingTargets(play, mode),
    ]),
    ...[pickTargets, knightTargets, rankTargets, bossTargets].flatMap((measure) => measure(play)),
    ...versusTargets(seeds),
  ];
}
