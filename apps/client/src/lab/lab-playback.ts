import type { Exhibit } from '@hoofbeat/kit/board/exhibit.ts';
import type { Frame, Source } from '@hoofbeat/kit/board/source.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { type Signal, signal } from '@preact/signals-core';

export const FRAME_MS = 1000 / 60;

export type Playable = Pick<Exhibit, 'start' | 'triggerMs' | 'lengthMs'>;

/** Plays an exhibit's takes to a board, on a clock that can be stopped, stepped and slowed. */
export interface LabPlayback extends Source {
  paused: Signal<boolean>;
  looping: Signal<boolean>;
  speed: Signal<number>;
  /** How far the take has got. */
  takeMs(): number;
  load(exhibit: Playable): void;
  /** Starts a fresh take, silently skipping what comes before `takeMs`. */
  seek(takeMs: number): void;
  /** Skips to just before the item is set off. */
  fire(): void;
  togglePause(): void;
  /** Pauses, and moves on by this much. */
  step(stepMs: number): void;
}

export function createLabPlayback(header: Header, first: Playable, startsPaused = false): LabPlayback {
  let exhibit = first;
  let take = exhibit.start();
  let takeMs = 0;
  let owedMs = 0;
  let jumped = false;
  const paused = signal(startsPaused);
  const looping = signal(true);
  const speed = signal(1);

  const hasRunOut = (): boolean => takeMs >= exhibit.lengthMs;

  function seek(toMs: number, next = exhibit): void {
    // It stood still only because there was nothing left to play.
    if (hasRunOut() && !looping.peek()) paused.value = false;
    exhibit = next;
    take = exhibit.start();
    takeMs = toMs;
    owedMs = 0;
    jumped = true;
  }

  function nextStrideMs(realMs: number): number {
    if (jumped) return 0;
    // Steps are played a frame at a time, so that effects move as they do in play.
    const steppedMs = Math.min(owedMs, FRAME_MS);
    owedMs -= steppedMs;
    return Math.min(paused.peek() ? steppedMs : realMs * speed.peek(), exhibit.lengthMs - takeMs);
  }

  return {
    header,
    seat: 0,
    scores: () => [],
    paused,
    looping,
    speed,
    seek,
    takeMs: () => takeMs,
    load: (next) => seek(0, next),
    fire: () => seek(exhibit.triggerMs - 1),
    togglePause() {
      paused.value = !paused.value;
      if (hasRunOut()) seek(0);
    },
    step(stepMs) {
      paused.value = true;
      owedMs += stepMs;
    },
    next(realMs) {
      const moving = !paused.peek() || owedMs > 0;
      if (hasRunOut() && looping.peek() && moving) seek(0);
      const elapsedMs = nextStrideMs(realMs);
      takeMs += elapsedMs;
      if (hasRunOut() && !looping.peek()) paused.value = true;
      const { scene, timeMs, cues } = take.playTo(Math.round(takeMs));
      const stop = paused.peek() ? 'paused' : undefined;
      const frame: Frame = { scene, timeMs, elapsedMs, cues: jumped ? [] : cues, jumped, stop };
      jumped = false;
      return frame;
    },
  };
}
