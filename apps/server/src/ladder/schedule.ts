import { below, type Random, seedRandom } from '@hoofbeat/shared/engine/random.ts';

const BATCHES = 32;
const MAX_GAMES_PER_BATCH = 25;

/** One run of a ladder. */
export interface Pairing {
  /** From 1. Runs alone on one deal share it. */
  game: number;
  seed: number;
  /** By seat, each bot's place in the ladder's list. */
  bots: number[];
}

/**
 * With one seat, every bot plays every deal. With more, each game takes the bots that have played least, and chance
 * decides between equals, and who sits where.
 */
export function schedule(botCount: number, seats: number, games: number, seed: number): Pairing[] {
  const random = seedRandom(seed);
  const all = Array.from({ length: botCount }, (_, bot) => bot);
  const played = all.map(() => 0);
  return Array.from({ length: games }, (_, index) => {
    const deal = { game: index + 1, seed: below(random, 2 ** 31) };
    if (seats === 1) return all.map((bot) => ({ ...deal, bots: [bot] }));
    const chosen = shuffled(all, random)
      .sort((a, b) => (played[a] as number) - (played[b] as number))
      .slice(0, seats);
    for (const bot of chosen) played[bot] = (played[bot] as number) + 1;
    return { ...deal, bots: shuffled(chosen, random) };
  }).flat();
}

/** The number of cores plays no part, so a program that remembers earlier runs remembers the same ones anywhere. */
export function inBatches(pairings: Pairing[]): Pairing[][] {
  const size = Math.min(MAX_GAMES_PER_BATCH, Math.ceil((pairings.at(-1)?.game ?? 0) / BATCHES));
  const batches = new Map<string, Pairing[]>();
  for (const pairing of pairings) {
    const key = `${Math.ceil(pairing.game / size)} ${pairing.bots.length === 1 ? pairing.bots : ''}`;
    batches.set(key, [...(batches.get(key) ?? []), pairing]);
  }
  return [...batches.values()];
}

function shuffled(items: number[], random: Random): number[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(random, left.length), 1));
}
