import type { BaseCue } from 'hoofbeat/rules';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Frame, Source } from './source.ts';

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

export interface PulledFeed extends Feed {
  /** Takes the source's next frame, and hands it to the listeners. */
  pull(elapsedMs: number, isStill?: (frame: Frame) => boolean): void;
}

export function createFeed(source: Source): PulledFeed {
  const listeners = new Set<(frame: Frame) => void>();
  return {
    source,
    frame: source.next(0),
    sound() {},
    onFrame(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    pull(elapsedMs, isStill) {
      const frame = source.next(elapsedMs);
      this.frame = isStill?.(frame) ? { ...frame, still: true } : frame;
      for (const listener of listeners) listener(this.frame);
    },
  };
}

/** What a game's code threw, as a problem that the page has words for. */
export const gameFault = (cause: unknown): Error =>
  Object.assign(new Error(cause instanceof Error ? cause.message : String(cause), { cause }), {
    code: 'game-failed',
  });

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
