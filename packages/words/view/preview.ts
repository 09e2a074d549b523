import type { Cell, Direction } from 'hoofbeat/rules';
import { steeringOf } from '../rules/spelling.ts';
import { type BoardContents, headOf } from '../rules/state.ts';
import { headingAfter, startWalk, walkWord } from '../rules/walk.ts';

/** The rest of a word is the player's risk. */
const PREVIEW_STEPS = 3;

export interface Preview {
  steps: { cell: Cell; letter: string }[];
  /** The step that would collide, if one of the previewed does. */
  blocked?: { from: Cell; heading: Direction };
}

export function previewOf(board: BoardContents, seat: number, word: string): Preview {
  const letters = [...word].slice(0, PREVIEW_STEPS);
  const start = startWalk(board, seat);
  const walks = walkWord(start, letters.join(''));
  const steps = walks.map((walk, index) => ({ cell: headOf(walk), letter: letters[index] as string }));
  const [last, fatal] = [walks.at(-1) ?? start, letters[walks.length]];
  if (fatal === undefined) return { steps };
  return { steps, blocked: { from: headOf(last), heading: headingAfter(last.heading, steeringOf(fatal)) } };
}
