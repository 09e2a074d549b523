import type { Pose } from '../effects/motion.ts';
import type { Point } from '../surface/surface.ts';

/**
 * Depths to either side of all that stands on the ground, which is ordered by its y. No effect reaches `top`,
 * which is for what a player must always see.
 */
export const Depth = {
  behind: -3000,
  floor: -2000,
  shadow: -1000,
  air: 1000,
  label: 2000,
  top: 3000,
} as const;

/** How a sprite is drawn, whatever its pose. */
export interface Look {
  tint?: number;
  depth?: number;
  /** The point of the art that is placed and turned about, from 0 to 1. By default its middle. */
  pivot?: Point;
}

export type Placement = Point & Partial<Pose> & Look & { size: number };
