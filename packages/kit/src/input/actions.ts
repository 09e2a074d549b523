/** A gamepad's buttons by their place, in the browser's standard order. `up` to `right` are the D-pad. */
export const BUTTONS = [
  'south',
  'east',
  'west',
  'north',
  'leftBumper',
  'rightBumper',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStick',
  'rightStick',
  'up',
  'down',
  'left',
  'right',
] as const;

/** The left stick also presses the one of four buttons that it is tilted toward. */
export type Tilt = 'tiltUp' | 'tiltDown' | 'tiltLeft' | 'tiltRight';

export type Button = (typeof BUTTONS)[number] | Tilt;

/** Something that a player can do in a game, with its default controls. */
export interface Action {
  /** By their place on the keyboard (`KeyboardEvent.code`). The player can change the first two. */
  keys: readonly string[];
  buttons?: readonly Button[];
  /** Actions with different values here are never of use at the same time, so they may share a key. */
  when?: string;
}

export type Actions = Readonly<Record<string, Action>>;

/**
 * What each action does, by its name. A key's code in place of a name binds that key for good.
 * If a handler returns a function, that is called when its key or button is let go.
 */
export type Handlers = Record<string, () => unknown>;
