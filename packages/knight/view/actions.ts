import type { Actions } from 'hoofbeat/view';
import type { Offset } from '../rules/squares.ts';

/** In the order of a leap's offsets: the upward hops and then the downward ones, each from the left. */
export const HOPS = ['hop1', 'hop2', 'hop3', 'hop4', 'hop5', 'hop6', 'hop7', 'hop8'];

/** A Rook or a Queen slides as far as it can. */
export const SLIDES: Record<string, Offset> = {
  slideUpLeft: [-1, -1],
  slideUp: [0, -1],
  slideUpRight: [1, -1],
  slideLeft: [-1, 0],
  slideRight: [1, 0],
  slideDownLeft: [-1, 1],
  slideDown: [0, 1],
  slideDownRight: [1, 1],
};

export const AIMS: Record<string, Offset> = {
  aimUp: [0, -1],
  aimLeft: [-1, 0],
  aimDown: [0, 1],
  aimRight: [1, 0],
};

/** The actions that move at once. */
export const MOVES = [...HOPS, ...Object.keys(SLIDES)];

const onLetters = (names: string[], letters: string, when: string): Actions =>
  Object.fromEntries(names.map((name, index) => [name, { keys: [`Key${letters[index]}`], when }]));

export const ACTIONS: Actions = {
  ...onLetters(HOPS, 'QWERASDF', 'hopping'),
  ...onLetters(Object.keys(SLIDES), 'QWEADZSC', 'sliding'),
  aimUp: { keys: ['ArrowUp'], buttons: ['up'] },
  aimLeft: { keys: ['ArrowLeft'], buttons: ['left'] },
  aimDown: { keys: ['ArrowDown'], buttons: ['down'] },
  aimRight: { keys: ['ArrowRight'], buttons: ['right'] },
  confirm: { keys: ['Enter', 'NumpadEnter'], buttons: ['south', 'rightTrigger', 'rightBumper'] },
  mark: { keys: ['KeyM'], buttons: ['north'] },
};
