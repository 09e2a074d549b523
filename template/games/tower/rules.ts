import { type BaseState, below, type Rules, startState } from 'hoofbeat/rules';

export const WIDTH = 480;
export const TIME_TO_DROP_MS = 8000;
/** A block that lands this close snaps into place. */
const SNAP = 6;
/** The state is copied and sent often, so it keeps only the floors that show. */
const FLOORS_KEPT = 16;

export interface Block {
  left: number;
  width: number;
}

export interface Tower extends BaseState {
  score: number;
  /** From the top down. */
  floors: [Block, ...Block[]];
  /** How the next block slides, in units a second. Null until the first drop. */
  slide: { sinceMs: number; speed: number; fromRight: boolean } | null;
  ending: 'missed' | 'too-slow' | 'resigned' | null;
}

/** What the view shows and sounds. A `cut` is the part of a block that falls. */
export type Cue = Block & { kind: 'perfect' | 'cut'; atMs: number; floor: number };

/** The block that is about to drop. It goes to and fro between the walls. */
export function slidingBlock({ floors: [top], slide, timeMs }: Tower): Block {
  if (!slide) return { ...top };
  const room = WIDTH - top.width;
  const travelled = Math.floor(((timeMs - slide.sinceMs) * slide.speed) / 1000);
  const fromRight = Math.abs((travelled % (2 * room)) - room);
  return { left: slide.fromRight ? fromRight : room - fromRight, width: top.width };
}

function drop(state: Tower, out: Cue[]): void {
  const [top] = state.floors;
  const block = slidingBlock(state);
  const error = Math.abs(block.left - top.left);
  const when = { atMs: state.timeMs, floor: state.score + 1 };
  if (error >= top.width) {
    out.push({ kind: 'cut', ...when, ...block });
    state.ending = 'missed';
    return;
  }
  const landed = { ...top };
  if (error <= SNAP) out.push({ kind: 'perfect', ...when, ...landed });
  else {
    landed.left = Math.max(block.left, top.left);
    landed.width -= error;
    const left = block.left < top.left ? block.left : top.left + top.width;
    out.push({ kind: 'cut', ...when, left, width: error });
  }
  state.score++;
  state.floors = [landed, ...state.floors.slice(0, FLOORS_KEPT - 1)];
  // All that is drawn from `deal` is the same for everyone in a daily.
  const speed = 170 + 8 * state.score + below(state.deal, 60);
  state.slide = { sinceMs: state.timeMs, speed, fromRight: below(state.deal, 2) === 1 };
}

export const rules: Rules<Tower, 'drop', Tower, Cue> = {
  version: 1,
  start: (setup) => ({
    ...startState(setup),
    score: 0,
    floors: [{ left: 130, width: 220 }],
    slide: null,
    ending: null,
  }),
  advance(state, toMs) {
    const dueMs = (state.slide?.sinceMs ?? 0) + TIME_TO_DROP_MS;
    state.timeMs = Math.min(toMs, dueMs);
    if (state.timeMs === dueMs) state.ending = 'too-slow';
  },
  apply(state, _seat, _commit, out) {
    drop(state, out);
    return undefined;
  },
  resign(state) {
    state.ending = 'resigned';
    return undefined;
  },
  waits: ({ slide }) => slide === null,
  scores: ({ score }) => [score],
  outcome: ({ ending }) => (ending ? { ending, places: [1], badges: [] } : undefined),
  scene: (state) => state,
};
