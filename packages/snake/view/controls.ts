import { type Direction, Track } from 'hoofbeat/rules';
import { type Actions, type Handlers, type Input, STEERING, steering } from 'hoofbeat/view';

export const ACTIONS: Actions = { ...STEERING, mark: { keys: ['KeyM'], buttons: ['north'] } };

export const steer = (canvas: HTMLElement, input: Input<Direction>, signal: AbortSignal): Handlers => ({
  ...steering(canvas, signal, (direction) => input.commit(direction)),
  mark: () => input.sample(Track.mark, 0),
});
