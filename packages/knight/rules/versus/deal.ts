import { type Random, seedRandom } from 'hoofbeat/rules';
import { drawSeed } from '../drops.ts';
import type { State } from '../state.ts';
import type { VersusState } from './state.ts';

// Only the match's generators are salted, and the boards take their seeds from them. Nothing here spends a draw,
// so it does not matter which board asks first.

const peek = ({ words }: Random): number => drawSeed({ words: [...words] });

/** One more is kept drawn, so that the timing of a commit cannot choose it. */
function seedAt(seeds: number[], index: number, deal: Random, step: number): number {
  while (seeds.length <= index + 1) seeds.push((peek(deal) + step * (seeds.length + 1)) | 0);
  return seeds[index] as number;
}

/** Both boards get the same n-th drop, whenever each earns it. */
export function dealDrop({ seeds, deal }: VersusState, { drops }: State): void {
  drops.seed = seedAt(seeds.drops, drops.earned - drops.due, deal, -1);
}

/** Comes before a beat, which may begin a wave. */
export function dealBeat({ seeds, deal, luck }: VersusState, board: State): void {
  board.deal = seedRandom(seedAt(seeds.waves, board.director.chunk - 1, deal, 1));
  board.luck = seedRandom(peek(luck) + board.beat.count);
}
