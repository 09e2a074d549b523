import { stored } from '../browser/stored.ts';

export const muted = stored('muted', false);
/** From 0 to 1, as the slider stands. */
export const volume = stored('volume', 0.8);
