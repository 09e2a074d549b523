import { signal } from '@preact/signals-core';
import type { Point } from '../surface/surface.ts';
import type { Button } from './actions.ts';

/** The id of the gamepad that was used last, until a key or the pointer is. */
export const gamepadInUse = signal<string | undefined>(undefined);

/** Where the left stick points while it is tilted well off its centre. Each axis runs from -1 to 1, with y down. */
export const stick = signal<Point | undefined>(undefined);

type ButtonListener = (button: Button, isDown: boolean) => void;

const listeners = new Set<ButtonListener>();

/** Hears the buttons that are meant for a game, until the returned function is called. */
export function onButton(listener: ButtonListener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const tellButton: ButtonListener = (button, isDown) => {
  for (const listener of [...listeners]) listener(button, isDown);
};

type Labels = Partial<Record<Button, string>>;

const XBOX: Labels = {
  south: 'A',
  east: 'B',
  west: 'X',
  north: 'Y',
  leftBumper: 'LB',
  rightBumper: 'RB',
  leftTrigger: 'LT',
  rightTrigger: 'RT',
  select: 'Select',
  start: 'Start',
  leftStick: 'LS',
  rightStick: 'RS',
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
};

/** By the maker's USB id or the product's name, one of which every browser puts in a gamepad's id. */
const OTHER_MAKES: [RegExp, Labels][] = [
  [
    /054c|dualshock|dualsense/i,
    {
      south: '✕',
      east: '○',
      west: '□',
      north: '△',
      leftBumper: 'L1',
      rightBumper: 'R1',
      leftTrigger: 'L2',
      rightTrigger: 'R2',
      start: 'Options',
    },
  ],
  [/057e|pro controller|joy-con/i, { south: 'B', east: 'A', west: 'Y', north: 'X', select: '−', start: '+' }],
];

/** What is printed on a button of the gamepad in use. A tilt has no name. */
export const buttonName = (button: Button): string | undefined =>
  OTHER_MAKES.find(([make]) => make.test(gamepadInUse.value ?? ''))?.[1][button] ?? XBOX[button];
