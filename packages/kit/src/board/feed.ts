import type { BaseCue } from 'hoofbeat/rules';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Frame, Source } from './source.ts';

/** A longer gap between frames is a stall, which effects and local runs sit out. */
const MAX_FRAME_MS = 100;

/** Hands a source's frames to all that follow one board: the view, the DOM parts and the sound. */
export interface Feed<Commit = unknown, Scene = unknown, Cue = BaseCue> {
  source: Omit<Source<Commit, Scene, Cue>, 'next'>;
  /** The latest frame. */
  frame: Frame<Scene, Cue>;
  /** Listens until the returned function is called. */
  onFrame(listener: (frame: Frame<Scene, Cue>) => void): () => void;
  /** Plays what the game's sounds bind to a cue. It stays silent until a board gives it a voice. */
  sound(cue: { kind: string }): void;
}

export function createFeed(source: Source): Feed & { pull(elapsedMs: number): void } {
  const listeners = new Set<(frame: Frame) => void>();
  return {
    source,
    frame: source.next(0),
    sound() {},
    onFrame(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    pull(elapsedMs) {
      this.frame = source.next(elapsedMs);
      for (const listener of listeners) listener(this.frame);
    },
  };
}

/** What a game's code threw, as a problem that the page has words for. */
export const gameFault = (cause: unknown): Error =>
  Object.assign(new Error(cause instanceof Error ? cause.message : String(cause), { cause }), {
    code: 'game-failed',
  });

/** Pulls a frame from the source on every animation frame, for as long as the component lives and the game does not throw. */
export function useFeed(source: Source): Feed {
  const [fault, setFault] = useState<Error>();
  const feed = useMemo(() => createFeed(source), [source]);
  useLayoutEffect(() => {
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function pull(nowMs) {
      request = requestAnimationFrame(pull);
      try {
        feed.pull(Math.min(nowMs - (lastMs ?? nowMs), MAX_FRAME_MS));
      } catch (error) {
        cancelAnimationFrame(request);
        setFault(gameFault(error));
      }
      lastMs = nowMs;
    });
    return () => cancelAnimationFrame(request);
  }, [feed]);
  if (fault) throw fault;
  return feed;
}

/** Calls the newest `listener` on every frame. For cues, and for styles that change too often to render. */
export function useFrames<Scene, Cue>(
  feed: Feed<never, Scene, Cue>,
  listener: (frame: Frame<Scene, Cue>) => void,
): void {
  const newest = useRef(listener);
  newest.current = listener;
  useLayoutEffect(() => feed.onFrame((frame) => newest.current(frame)), [feed]);
}

/** Picks plain data out of each frame's scene, and renders the component again only when it differs. */
export function useScene<Scene, Picked>(
  feed: Feed<never, Scene, unknown>,
  pick: (scene: Scene, timeMs: number) => Picked,
): Picked {
  const read = ({ scene, timeMs }: Frame<Scene, unknown>): string => JSON.stringify(pick(scene, timeMs));
  const [, setShown] = useState(() => read(feed.frame));
  useFrames(feed, (frame) => setShown(read(frame)));
  return pick(feed.frame.scene, feed.frame.timeMs);
}
