import type { Frame } from './source.ts';

/** How long the board goes on after the result has come, for the last debris to fall. */
const SETTLE_MS = 2000;

/** How long a view needs to show a run's end. */
export type LastShow = (scene: unknown) => number;

/** Gives a test, to be put to each frame in turn, of whether it would look as the last one did. */
export function watchStillness(lastShowMs: LastShow): (frame: Frame) => boolean {
  let lastMoment: string | undefined;
  let sameForMs = 0;
  return ({ stop, scene, timeMs, elapsedMs, cues, jumped }) => {
    // A stopped run can still be corrected, or caught up with by a spectator.
    const moment = stop && JSON.stringify([timeMs, scene]);
    const isSame = moment !== undefined && moment === lastMoment && !jumped && cues.length === 0;
    lastMoment = moment;
    sameForMs = isSame ? sameForMs + elapsedMs : 0;
    return isSame && (stop === 'paused' ? elapsedMs === 0 : sameForMs > lastShowMs(scene) + SETTLE_MS);
  };
}
