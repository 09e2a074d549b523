import { easeCubicOut } from 'd3-ease';
import type { Direction } from 'hoofbeat/rules';

/** A sprite over the ground point (x, y), at the height z. `wide` and `tall` stretch its `size`. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  size: number;
  wide: number;
  tall: number;
  rotation: number;
  alpha: number;
}

/** One link of a motion: it eases the fields that it names, and holds the others. */
export interface Step extends Partial<Pose> {
  ms: number;
  ease?(progress: number): number;
  /** Adds a jump of this height. */
  arc?: number;
}

/** A chain of steps, with the pose that each one begins and ends in. */
export interface Motion {
  links: { from: Pose; to: Pose; step: Step }[];
  end: Pose;
  durationMs: number;
}

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
export const clamp01 = (value: number): number => clamp(value, 0, 1);
export const between = (least: number, most: number): number => lerp(least, most, Math.random());

export function mixColours(from: number, to: number, share: number): number {
  const channel = (mask: number): number => lerp(from & mask, to & mask, share) & mask;
  return channel(0xff0000) | channel(0xff00) | channel(0xff);
}

/** The rotation of a picture that looks to the right. */
export const angleOf = (direction: Direction): number => ((direction - 1) * Math.PI) / 2;

/** A parabola from 0 up to 1 and back, as `progress` goes from 0 to 1. */
export const hump = (progress: number): number => 4 * progress * (1 - progress);

const REST: Pose = { x: 0, y: 0, z: 0, size: 0, wide: 1, tall: 1, rotation: 0, alpha: 1 };

function changed(pose: Pose, changes: Partial<Pose>): Pose {
  return {
    x: changes.x ?? pose.x,
    y: changes.y ?? pose.y,
    z: changes.z ?? pose.z,
    size: changes.size ?? pose.size,
    wide: changes.wide ?? pose.wide,
    tall: changes.tall ?? pose.tall,
    rotation: changes.rotation ?? pose.rotation,
    alpha: changes.alpha ?? pose.alpha,
  };
}

export function chain(start: Partial<Pose>, steps: readonly Step[]): Motion {
  const motion: Motion = { links: [], end: changed(REST, start), durationMs: 0 };
  for (const step of steps) {
    const to = changed(motion.end, step);
    motion.links.push({ from: motion.end, to, step });
    motion.end = to;
    motion.durationMs += step.ms;
  }
  return motion;
}

/** The pose depends on the age alone, so a motion looks the same at any frame rate. */
export function poseAt({ links, end }: Motion, ageMs: number): Pose {
  let leftMs = Math.max(0, ageMs);
  for (const { from, to, step } of links) {
    if (leftMs >= step.ms) {
      leftMs -= step.ms;
      continue;
    }
    const progress = leftMs / step.ms;
    const share = (step.ease ?? easeCubicOut)(progress);
    return {
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share),
      z: lerp(from.z, to.z, share) + (step.arc ?? 0) * hump(progress),
      size: lerp(from.size, to.size, share),
      wide: lerp(from.wide, to.wide, share),
      tall: lerp(from.tall, to.tall, share),
      rotation: lerp(from.rotation, to.rotation, share),
      alpha: lerp(from.alpha, to.alpha, share),
    };
  }
  return end;
}
