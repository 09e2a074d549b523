import { easeSinInOut } from 'd3-ease';
import { clamp01 } from 'hoofbeat/view';
import { WAVE } from '../rules/state.ts';

/** How dark a segment is, from 0 to 1, some time after its snake collided. The head is segment 0. */
export function darknessOf(segment: number, ageMs: number, reducesMotion: boolean): number {
  return reducesMotion ? 1 : easeSinInOut(clamp01((ageMs - segment * WAVE.betweenMs) / WAVE.segmentMs));
}
