import { CHIPS, type Shape } from '../art/shapes.ts';
import type { Point } from '../surface/surface.ts';
import { between } from './motion.ts';
import { type Launch, riseFor } from './shards.ts';

const TAME_CHIPS = CHIPS.filter(({ corners }) => corners < 6);
const LEAN_SPEED = [70, 90] as const;

export interface Debris<Name> {
  count: number;
  /** Tumbling polygons, unless a sprite is named. */
  sprite?: Name | Shape;
  /** Dealt out in turn. */
  tints?: readonly number[];
  /** They cool to this tint as they fly. */
  coldTint?: number;
  size?: number;
  /** Scales how far and how high they fly. */
  force?: number;
  /** Scales their rise alone. A low throw is over sooner. */
  loft?: number;
  /** They begin this far from the middle, as the parts of a shell do. */
  radius?: number;
  /** They all fly in this direction, at 70 to 90 a second, and fan out only across it. */
  lean?: Point;
  /** Polygons of up to 6 corners, stretched, that each bounce deflects. */
  wild?: true;
}

/** Throws the pieces of some debris evenly all round a point. */
export function throwDebris<Name>({ x, y }: Point, debris: Debris<Name>): Launch<Name | Shape>[] {
  const {
    count,
    sprite,
    tints = [],
    coldTint,
    size = 4,
    force = 1,
    loft = 1,
    radius = 0,
    lean,
    wild,
  } = debris;
  const turn = Math.random();
  const chips = wild ? CHIPS : TAME_CHIPS;
  // Near the top of the picture they are thrown flatter, so as to stay in it.
  const fastestRise = Math.min(150 * loft * Math.sqrt(force), riseFor(Math.max(6, y - 16)));
  return Array.from({ length: count }, (_, index) => {
    const angle = 2 * Math.PI * (turn + (index + between(0, 0.7)) / count);
    const speed = between(22, 62) * force;
    const course = courseOf(angle, speed, lean);
    const tint = tints[index % tints.length] ?? 0xffffff;
    return {
      body: sprite ?? chips[Math.floor(between(0, chips.length))]?.name ?? 'chip3',
      tint,
      coldTint: coldTint ?? tint,
      size: count === 1 ? size : size * (wild ? between(0.6, 1.4) : between(0.75, 1.25)),
      x: x + radius * Math.cos(angle),
      y: y + 0.4 * radius * Math.sin(angle),
      z: between(5, 12 + 0.3 * radius),
      speedX: course.x,
      speedY: course.y,
      rise: between(0.6, 1) * fastestRise,
      spin: between(6, 14) * (course.x < 0 ? -1 : 1),
      stretch: sprite ? 0 : wild ? between(1.4, 2.2) : between(1, 1.3),
      veer: wild ? between(0.4, 1.1) * (Math.random() < 0.5 ? -1 : 1) : 0,
    };
  });
}

function courseOf(angle: number, speed: number, lean: Point | undefined): Point {
  const [x, y] = [Math.cos(angle) * speed, Math.sin(angle) * speed];
  const length = lean ? Math.hypot(lean.x, lean.y) : 0;
  if (!lean || length === 0) return { x, y: y * 0.75 };
  const [right, down] = [lean.x / length, lean.y / length];
  const gain = between(...LEAN_SPEED) - (x * right + y * down);
  return { x: x + gain * right, y: y + gain * down };
}
