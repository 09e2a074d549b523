import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { onDisturbance } from './disturbances.ts';
import { createFeed, type Feed, gameFault, type PulledFeed } from './feed.ts';
import type { Source } from './source.ts';
import { type LastShow, watchStillness } from './stillness.ts';

/** A longer gap between frames is a stall, which effects and local runs sit out. */
const MAX_FRAME_MS = 100;
/** A still board's frames come this far apart, for what reaches its source unannounced, such as a best score. */
const STILL_FRAME_MS = 500;

/** Pulls a source's frames for as long as the component lives and the game does not throw. */
export function useFeed(source: Source, lastShowMs: LastShow): Feed {
  const [fault, setFault] = useState<Error>();
  const feed = useMemo(() => createFeed(source), [source]);
  useLayoutEffect(() => {
    const living = new AbortController();
    pullFrames(feed, lastShowMs, living.signal, (error) => {
      living.abort();
      setFault(gameFault(error));
    });
    return () => living.abort();
  }, [feed]);
  if (fault) throw fault;
  return feed;
}

/** Pulls a frame on each animation frame. A still board asks for none, since even an empty one keeps the browser busy. */
function pullFrames(
  feed: PulledFeed,
  lastShowMs: LastShow,
  signal: AbortSignal,
  onFault: (error: unknown) => void,
): void {
  const isStill = watchStillness(lastShowMs);
  let request: number | undefined = requestAnimationFrame(pull);
  let timer: number | undefined;
  /** There is none after a still frame, so that no time passes for a still board, also when it is drawn again. */
  let lastMs: number | undefined;
  let isDisturbed = false;

  function pull(nowMs?: number): void {
    request = undefined;
    const elapsedMs = nowMs && lastMs ? Math.min(nowMs - lastMs, MAX_FRAME_MS) : 0;
    const mustDraw = isDisturbed;
    isDisturbed = false;
    try {
      feed.pull(elapsedMs, (frame) => {
        const isSame = isStill(frame);
        lastMs = isSame ? undefined : nowMs;
        return isSame && !mustDraw;
      });
    } catch (error) {
      onFault(error);
    }
    if (!feed.frame.still) wake();
    else pullAfter(STILL_FRAME_MS);
  }

  /** Pulls without an animation frame, unless one is coming anyway. */
  function pullAfter(delayMs: number): void {
    clearTimeout(timer);
    if (request === undefined && !signal.aborted) timer = window.setTimeout(pull, delayMs);
  }

  function wake(): void {
    clearTimeout(timer);
    if (!signal.aborted) request ??= requestAnimationFrame(pull);
  }

  const stopHearing = feed.source.onNews?.(() => pullAfter(0));
  onDisturbance(() => {
    isDisturbed = true;
    wake();
  }, signal);
  signal.addEventListener('abort', () => {
    stopHearing?.();
    clearTimeout(timer);
    if (request) cancelAnimationFrame(request);
  });
}
