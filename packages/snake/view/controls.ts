import { type Direction, Track } from 'hoofbeat/rules';
import { type Input, type Keys, steering } from 'hoofbeat/view';

export const steer = (canvas: HTMLElement, input: Input<Direction>, signal: AbortSignal): Keys => ({
  ...steering(canvas, signal, (direction) => input.commit(direction)),
  KeyM: () => input.sample(Track.mark, 0),
});
