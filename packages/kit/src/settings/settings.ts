import type { Signal } from '@preact/signals-core';
import { stored } from '../browser/stored.ts';

/** From 0 to 1, as its slider stands. */
const level = (name: string, initial: number): Signal<number> =>
  stored(name, initial, (value) => typeof value === 'number' && value >= 0 && value <= 1);

const flag = (name: string): Signal<boolean> => stored(name, false, (value) => typeof value === 'boolean');

/** What the player has set in this browser. They change how a run looks and sounds, and never its result. */
export const settings = {
  muted: flag('muted'),
  /** Of all sound. The two that follow are parts of it. */
  volume: level('volume', 0.8),
  effectsVolume: level('effects-volume', 1),
  musicVolume: level('music-volume', 1),
  /** How much debris, how many sparks and how bright a flash. What a player needs to see shows at 0 too. */
  effectStrength: level('effect-strength', 1),
  shake: level('shake', 1),
  /** Colours that stay apart under each kind of colour blindness. */
  safePalette: flag('safe-palette'),
};
