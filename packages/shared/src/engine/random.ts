import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { digest } from './digest.ts';
import type { BaseState, Draws, Setup } from './rules.ts';

/** A generator as plain data, so that it is copied, sent and digested with the state around it. */
export interface Random {
  words: number[];
  /** Given in place of its next draws. */
  given?: number[];
  /** What it has given, if that is to be noted. */
  noted?: number[];
  /** Of a known deal, and of one that is noted. */
  series?: { seed: number; byName: Record<string, Random> };
}

export function seedRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, seeds that are close begin with draws that are close.
  generator.jump();
  return { words: [...generator.getState()] };
}

/** Copy these by name: Node 20 gives each `{ ...base, more }` a hidden class of its own, which slows all rules. */
export function startState(setup: Setup): BaseState {
  return { timeMs: 0, deal: startDeal(setup), luck: seedRandom(setup.luckSeed) };
}

function startDeal({ dealSeed, draws, notesDraws }: Setup): Random {
  const deal = seedRandom(dealSeed);
  if (draws || notesDraws) deal.series = { seed: dealSeed, byName: {} };
  for (const [name, given] of Object.entries(draws ?? {})) series(deal, name).given = [...given];
  if (notesDraws) deal.noted = [];
  return deal;
}

/**
 * The deal, for draws whose order among its others depends on the player. An ordinary run draws them from the
 * deal itself. A known deal keeps them apart, so that everyone's n-th draw of each series is the same.
 */
export function series(deal: Random, name: string): Random {
  if (!deal.series || name === '') return deal;
  const { seed, byName } = deal.series;
  if (!Object.hasOwn(byName, name))
    byName[name] = deal.noted ? { words: deal.words, noted: [] } : seedRandom(digest([seed, name]));
  return byName[name] as Random;
}

/** What a deal has noted, up to `most` draws in all. */
export function notedDraws(deal: Random, most: number): Draws {
  const all = Object.entries({ '': deal, ...deal.series?.byName });
  return Object.fromEntries(all.map(([name, { noted = [] }]) => [name, noted.slice(0, most / all.length)]));
}

/** A uniform whole number from 0 up to, but not including, `count`. */
export function below(random: Random, count: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const own = uniformInt(generator, 0, count - 1);
  keep(random, generator);
  const given = random.given?.shift();
  const drawn = given === undefined ? own : given % count;
  random.noted?.push(drawn);
  return drawn;
}

export function pick<Choice>(random: Random, choices: readonly Choice[]): Choice | undefined {
  return choices.length === 0 ? undefined : choices[below(random, choices.length)];
}

/** Spends one draw on a new generator, so that a daily's n-th deal is the same however many tries it takes. */
export function fork(random: Random): Random {
  return seedRandom(below(random, 0x1_0000_0000));
}

export function mixSalt(random: Random, salt: number): void {
  random.words[1] = (random.words[1] ?? 0) ^ salt;
  const generator = xoroshiro128plusFromState(random.words);
  generator.next();
  keep(random, generator);
}

/** In place, since a new array each second in every room keeps the garbage collector busy. */
function keep({ words }: Random, generator: { getState(): readonly number[] }): void {
  const state = generator.getState();
  for (let index = 0; index < state.length; index++) words[index] = state[index] as number;
}
