import { easeSinInOut } from 'd3-ease';
import { lerp } from './motion.ts';

/** Smooth noise between -1 and 1, which turns at each whole `position`. Each `channel` is a course of its own. */
export function noise(position: number, channel: number): number {
  const turn = Math.floor(position);
  return lerp(valueAt(turn, channel), valueAt(turn + 1, channel), easeSinInOut(position - turn));
}

const valueAt = (turn: number, channel: number): number =>
  Math.sin(43_758.5453 * Math.sin(12.9898 * turn + 78.233 * channel));
