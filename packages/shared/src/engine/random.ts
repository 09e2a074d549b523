import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { BaseState, Setup } from './rules.ts';

/** A generator as plain data, so that it is copied, sent and digested with the state around it. */
export interface Random {
  words: number[];
}

export function seedRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, seeds that are close begin with draws that are close.
  generator.jump();
  return { words: [...generator.getState()] };
}

/** Copy these by name: Node 20 gives each `{ ...base, more }` a hidden class of its own, which slows all rules. */
export function startState(setup: Setup): BaseState {
  return { timeMs: 0, deal: seedRandom(setup.dealSeed), luck: seedRandom(setup.luckSeed) };
}

/** A uniform whole number from 0 up to, but not including, `count`. */
export function below(random: Random, count: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const drawn = uniformInt(generator, 0, count - 1);
  keep(random, generator);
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
