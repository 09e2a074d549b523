import { easeBackOut, easeCubicOut, easeQuadIn, easeSinIn, easeSinInOut } from 'd3-ease';
import type { Debris } from 'hoofbeat/pixi';
import { Depth, type Look } from 'hoofbeat/pixi';
import type { Point } from 'hoofbeat/view';
import { between, clamp, lerp, type Pose, type Step } from 'hoofbeat/view';
import type { Sprite } from '../art/sprites.ts';
import { aside, ceiling, ripple, scatter } from '../flourishes.ts';
import { angleTo, FIELD, FOOTING, lengthTo, MIDDLE, stripUnder, TILE } from '../layout.ts';
import { onTile } from '../markers.ts';
import { FLAME, STEEL, WHITE, YELLOW } from '../palette.ts';
import { type Act, type Firing, playActs } from '../show.ts';
import { CHEST, type Fx } from '../visuals.ts';

// The vocabulary of the shows. An act plays on each of a firing's targets, unless `at` sends it elsewhere.

/** Makes an act out of what it does at one target. */
export function each(play: (fx: Fx, target: Point, firing: Firing) => void, leadMs = 0): Act {
  return {
    leadMs,
    play({ fx }, firing) {
      for (const target of firing.targets) play(fx, target, firing);
    },
  };
}

export const wait = (leadMs: number): Act => ({ leadMs, play() {} });

/** Plays acts after a while, without holding anything up. */
export function later(delayMs: number, ...acts: Act[]): Act {
  return { leadMs: 0, play: (visuals, firing) => playActs(visuals, [wait(delayMs), ...acts], firing) };
}

const PLACES = {
  source: ({ from }: Firing) => [from],
  strip: ({ targets }: Firing) =>
    targets.map((target) => ({ x: target.x, y: stripUnder(target).y + FOOTING })),
  middle: () => [MIDDLE],
};

export function at(place: keyof typeof PLACES, ...acts: Act[]): Act {
  return {
    leadMs: 0,
    play: (visuals, firing) => playActs(visuals, acts, { ...firing, targets: PLACES[place](firing) }),
  };
}

export const quake = (distance: number): Act => ({
  leadMs: 0,
  play: ({ fx }) => fx.camera.shake(distance * fx.room),
});
export const glare = (tint: number, alpha = 0.3): Act => ({
  leadMs: 0,
  play: ({ fx }) => fx.camera.flash(tint, alpha * fx.room),
});

/** Debris that bounces on the board. With no tints and no sprite, it is made of the item's icon. */
export const burst = (debris: Debris<Sprite>): Act =>
  each((fx, target, { item }) =>
    fx.shatter(target, debris.tints ? debris : { sprite: item, size: 8, ...debris }),
  );

export const sparks = (sprite: Sprite, count: number, tint = WHITE, reach = 22): Act =>
  each((fx, target) => scatter(fx, target, sprite, count, tint, reach));

export const label = (text: string, tint: number): Act => each((fx, target) => aside(fx, target, text, tint));

export const rings = (tint: number, size = 50, count = 1): Act =>
  each((fx, target) => {
    for (let ring = 0; ring < count; ring++) fx.after(ring * 110, () => ripple(fx, target, tint, size));
  });

/** Lights the floor under it, one square or a block of them across. */
export const marker = (tint: number, squares = 1, sprite: Sprite = 'tile'): Act =>
  each((fx, { x, y }) => {
    const [left, right] = [-1, 1].map((side) =>
      clamp(x + (side * squares * TILE.width) / 2, FIELD.left, FIELD.right),
    ) as [number, number];
    const [top, bottom] = [-1, 1].map((side) =>
      clamp(y - FOOTING + (side * squares * TILE.height) / 2, FIELD.top, FIELD.bottom),
    ) as [number, number];
    const mark = onTile(
      { x: (left + right) / 2, y: (top + bottom) / 2 },
      right - left,
      tint,
      sprite === 'tile' ? 0.6 : 1,
    );
    fx.play(
      { sprite, ...mark, tall: (bottom - top) / (right - left) },
      { ms: 650, alpha: 0, ease: easeQuadIn },
    );
  });

/** Lights the target's whole column. */
export const lane = (tint: number): Act =>
  each((fx, { x }) =>
    fx.play(
      {
        sprite: 'tile',
        ...onTile({ x, y: MIDDLE.y }, TILE.width, tint, 0.4),
        tall: (FIELD.bottom - FIELD.top) / TILE.width,
      },
      { ms: 700, alpha: 0, ease: easeSinInOut },
    ),
  );

type Entrance = Partial<Pose> &
  Look & {
    sprite?: Sprite;
    /** It stands just behind whatever is on the target, so that it never hides the knight. */
    behind?: true;
  };

/**
 * Takes the item's icon through steps whose x and y count from the target, then shrinks it away. Near the
 * right edge, and for every second show at one place, it is mirrored.
 */
export function cameo(start: Entrance, ...steps: Step[]): Act {
  return each((fx, target, { item, rank }) => {
    const crowdSide = rank % 2 === 1 ? -1 : 1;
    const side =
      target.x > FIELD.right - TILE.width ? -1 : target.x < FIELD.left + TILE.width ? 1 : crowdSide;
    const size = start.size ?? 20;
    const place = <Part extends Partial<Pose>>(part: Part): Part => ({
      ...part,
      x: part.x === undefined ? undefined : target.x + side * part.x,
      y: part.y === undefined ? undefined : target.y + part.y,
      z: part.z === undefined ? undefined : ceiling(target, part.z, 18),
      wide: part.wide === undefined ? undefined : side * part.wide,
      rotation: part.rotation === undefined ? undefined : side * part.rotation,
    });
    const first = place({
      sprite: item,
      x: 0,
      y: 0,
      z: CHEST,
      wide: 1,
      depth: start.behind && target.y - 0.5,
      ...start,
      size,
    });
    fx.play(first, ...steps.map(place), { ms: 150, size: 0, ease: easeQuadIn });
  });
}

/** The icon springs up beside the target's head, goes through any steps, and lingers. */
export const emblem = (...steps: Step[]): Act =>
  cameo(
    { size: 0, x: 6, behind: true },
    { ms: 170, x: 20, z: 23, size: 20, ease: easeBackOut.overshoot(2.5) },
    ...steps,
    {
      ms: Math.max(80, 420 - steps.reduce((sum, { ms }) => sum + ms, 0)),
    },
  );

/** Steps that rock to and fro, and come to rest. */
export const rattle = (angle = 0.35, ms = 65): Step[] =>
  [1, -1, 0.7, -0.7, 0].map((share) => ({ ms, rotation: angle * share }));

/** Steps that swell and shrink. */
export const throb = (size = 27): Step[] => [size, 20, size, 20].map((to) => ({ ms: 100, size: to }));

/** The icon falls onto the target, squashes and sits there. It lands after 110 ms. */
export const plunge = (size: number, z: number, place: Entrance = {}): Act =>
  cameo(
    { ...place, z: z + 38, size, alpha: 0 },
    { ms: 110, z, alpha: 1, ease: easeQuadIn },
    { ms: 50, wide: 1.25, tall: 0.75 },
    { ms: 320, wide: 1, tall: 1, ease: easeBackOut.overshoot(3) },
  );

/** A white cut across the target. */
export const slash = (rotation: number, tint = WHITE): Act =>
  cameo(
    { sprite: 'slash', size: 22, rotation, tint },
    { ms: 110, size: 44 },
    { ms: 160, tall: 0.2, alpha: 0 },
  );

/** Small sprites that float up from the target, one after another. */
export const fumes = (sprite: Sprite, most: number, tint = WHITE): Act =>
  each((fx, target) => {
    const count = fx.thin(most);
    for (let index = 0; index < count; index++) {
      const x = target.x + lerp(-13, 13, ((index * 3) % count) / count + between(0, 1 / count));
      fx.after(index * 55, () =>
        fx.play(
          { sprite, x, y: target.y, z: 4, size: 4, tint },
          { ms: 420, x: x + between(-5, 5), z: ceiling(target, between(24, 36), 10), size: between(8, 11) },
          { ms: 140, size: 0, ease: easeQuadIn },
        ),
      );
    }
  });

interface Flight {
  ms: number;
  sprite?: Sprite;
  size?: number;
  /** The angle at which the art points, for one that flies point first. */
  points?: number;
  spin?: number;
  arc?: number;
  tint?: number;
  /** Ghosts that follow it. */
  trail?: number;
}

/** Flies from the source to each target. What follows waits for it. */
export function projectile({ ms, sprite, size = 20, points, spin = 0, arc, tint, trail = 0 }: Flight): Act {
  return each((fx, target, { item, from }) => {
    const rotation = points === undefined ? 0 : angleTo(from, target) - points;
    const ghosts = fx.thin(trail);
    for (let ghost = 0; ghost <= ghosts; ghost++)
      fx.after(ghost * 22, () =>
        fx.play(
          {
            sprite: sprite ?? item,
            ...from,
            z: CHEST,
            size,
            rotation,
            tint,
            alpha: 0.6 ** ghost,
            shadow: ghost === 0,
            depth: Depth.air - ghost,
          },
          { ms, ...target, arc, rotation: rotation + spin, ease: arc ? easeThrown : easeSinIn },
        ),
      );
  }, ms);
}

/** A thrown thing slows only a little over the ground; its arc does the rest. */
const easeThrown = (progress: number): number => lerp(progress, easeCubicOut(progress), 0.25);

/** A straight stroke between two points of the picture, which thins away. */
function stroke(fx: Fx, from: Point, to: Point, tint: number, width: number, holdMs: number): void {
  const size = lengthTo(from, to) + width / 2;
  const middle = { x: lerp(from.x, to.x, 0.5), y: lerp(from.y, to.y, 0.5) };
  fx.play(
    { sprite: 'tile', ...middle, size, tall: width / size, rotation: angleTo(from, to), tint },
    { ms: holdMs },
    { ms: 180, tall: 0 },
  );
}

const raised = ({ x, y }: Point, z = CHEST): Point => ({ x, y: y - z });

/** A line from the source, at the height `z`, to each target. */
export const beam = (tint: number, width = 3, z = CHEST): Act =>
  each((fx, target, { from }) => {
    stroke(fx, raised(from, z), raised(target), tint, width, 200);
    stroke(fx, raised(from, z), raised(target), WHITE, width / 3, 200);
  });

/** Lightning from the height `z` over each target. */
export const bolt = (tint: number, z: number): Act =>
  each((fx, target) => {
    const top = ceiling(target, z, 0);
    const joints = Math.ceil(top / 14) + 1;
    const path = Array.from({ length: joints + 1 }, (_, joint) => ({
      x: target.x + (joint % joints === 0 ? 0 : between(3, 8) * (joint % 2 === 0 ? 1 : -1)),
      y: target.y - (top * joint) / joints,
    }));
    for (const [colour, width] of [
      [tint, 5],
      [WHITE, 2],
    ] as const)
      for (const [joint, to] of path.slice(1).entries())
        stroke(fx, path[joint] as Point, to, colour, width, 200);
  });

/** A row of sprites laid from the source to each target. */
export const tether = (sprite: Sprite, gap: number, size: number, points = 0, tint = WHITE): Act =>
  each((fx, target, { from }) => {
    const count = Math.round(lengthTo(from, target) / gap);
    const rotation = angleTo(from, target) - points;
    for (let link = 1; link < count; link++) {
      const place = { x: lerp(from.x, target.x, link / count), y: lerp(from.y, target.y, link / count) };
      fx.after((90 * link) / count, () =>
        fx.play(
          { sprite, ...place, z: CHEST / 2, size: 0, rotation, tint, depth: place.y },
          { ms: 70, size },
          { ms: 300 },
          { ms: 140, size: 0, ease: easeQuadIn },
        ),
      );
    }
  });

/** An explosion at the source, over the squares all around it. */
export const blast = (tint: number): Act =>
  at(
    'source',
    marker(tint, 3),
    cameo(
      { sprite: 'boom', size: 24, depth: Depth.shadow + 3 },
      { ms: 130, size: 88, rotation: 0.3, ease: easeBackOut },
      { ms: 170, size: 96, alpha: 0, ease: easeQuadIn },
    ),
    rings(YELLOW, 120),
    sparks('puff', 9, STEEL, 40),
    burst({ count: 12, tints: FLAME, force: 1.7 }),
    quake(3.5),
  );
