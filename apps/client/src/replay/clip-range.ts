import { clamp } from '@hoofbeat/kit/effects/motion.ts';

export const MAX_CLIP_MS = 60_000;
const MIN_CLIP_MS = 500;
const USUAL_CLIP_MS = 10_000;

export interface Range {
  fromMs: number;
  toMs: number;
}

export function rangeAround(atMs: number, durationMs: number): Range {
  const fromMs = clamp(atMs - USUAL_CLIP_MS / 2, 0, durationMs - USUAL_CLIP_MS);
  return { fromMs, toMs: Math.min(durationMs, fromMs + USUAL_CLIP_MS) };
}

/** Moves one end. The other follows only as far as it must, to keep the length within the limits. */
export function withStart({ toMs }: Range, atMs: number, durationMs: number): Range {
  const fromMs = clamp(atMs, 0, durationMs - MIN_CLIP_MS);
  return { fromMs, toMs: Math.min(durationMs, clamp(toMs, fromMs + MIN_CLIP_MS, fromMs + MAX_CLIP_MS)) };
}

export function withEnd({ fromMs }: Range, atMs: number, durationMs: number): Range {
  const toMs = Math.min(durationMs, Math.max(MIN_CLIP_MS, atMs));
  return { fromMs: Math.max(0, clamp(fromMs, toMs - MAX_CLIP_MS, toMs - MIN_CLIP_MS)), toMs };
}
