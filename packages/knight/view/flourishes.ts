import { easeBackOut, easeQuadIn } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import type { Point } from 'hoofbeat/view';
import { between, clamp } from 'hoofbeat/view';
import type { Sprite } from './art/sprites.ts';
import { FIELD, TILE } from './layout.ts';
import { WHITE } from './palette.ts';
import { CHEST, type Fx } from './visuals.ts';

/** The highest that a sprite of this size can float over a point and still be on the canvas. */
export const ceiling = ({ y }: Point, z: number, size: number): number => Math.min(z, y - size * 0.6);

/** Puffs that drift off along the ground: to one side, or with no `toward` to both. */
export function dust(fx: Fx, { x, y }: Point, toward = 0): void {
  if (fx.thin(1) === 0) return;
  for (const side of toward === 0 ? [-1, 1] : [toward]) {
    const size = toward === 0 ? between(9, 11) : between(13, 16);
    fx.play(
      { sprite: 'dust', x: x + side * 4, y, z: 2, size: size / 2, wide: side, depth: y - 1 },
      { ms: 200, x: x + side * between(11, 15), z: between(3, 6), size },
      { ms: 130, x: x + side * 17, size: size * 0.6, alpha: 0, ease: easeQuadIn },
    );
  }
}

/** A ring that spreads over the ground. There are none in reduced motion. */
export function ripple(fx: Fx, { x, y }: Point, tint: number, size = 44): void {
  if (fx.camera.isCalm() || fx.thin(1) === 0) return;
  fx.play(
    { sprite: 'ring', x, y, size: size * 0.3, tall: 0.75, tint, alpha: 2.5, depth: Depth.shadow + 2 },
    { ms: 320 + size * 2, size, alpha: 0 },
  );
}

export function impact(fx: Fx, { x, y }: Point, tint = WHITE, size = 30): void {
  if (fx.camera.isCalm() || fx.thin(1) === 0) return;
  fx.play(
    { sprite: 'impact', x, y, z: CHEST, size: size * 0.6, tint, rotation: between(0, 6), depth: y + 0.5 },
    { ms: 60, size },
    { ms: 110, size: size * 0.3, alpha: 0, ease: easeQuadIn },
  );
}

/** Small sprites that fly outward and fade, and leave nothing behind. */
export function scatter(
  fx: Fx,
  { x, y }: Point,
  sprite: Sprite,
  most: number,
  tint = WHITE,
  reach = 22,
): void {
  const count = fx.thin(most);
  for (let index = 0; index < count; index++) {
    const angle = (2 * Math.PI * (index + between(0, 0.5))) / count;
    const to = { x: x + Math.cos(angle) * reach, z: CHEST + Math.sin(angle) * reach * 0.85 };
    fx.play(
      { sprite, x, y, z: CHEST, size: 5, tint },
      { ...to, ms: 280, size: between(7, 10), rotation: between(-1, 1) },
      { ms: 160, size: 0, ease: easeQuadIn },
    );
  }
}

/** A number that pops up, hangs and fades. It takes the place of any that is there. */
export function caption(fx: Fx, at: Point, label: string, tint: number, size = 12): void {
  const x = clamp(at.x, FIELD.left + size / 2, FIELD.right - size / 2);
  fx.play(
    { label, key: `${at.x} ${at.y}`, x, y: at.y, z: 16, size: size * 0.4, tint },
    { ms: 170, z: ceiling(at, 29, size), size, ease: easeBackOut.overshoot(3) },
    { ms: 330 * fx.room },
    { ms: 180, z: ceiling(at, 35, size), alpha: 0, ease: easeQuadIn },
  );
}

/** A smaller note, on the side that an item's icon leaves free. */
export function aside(fx: Fx, { x, y }: Point, label: string, tint: number): void {
  if (Math.random() > fx.room) return;
  caption(
    fx,
    { x: x + (x > FIELD.right - TILE.width ? -38 : x < FIELD.left + TILE.width ? 38 : -25), y: y + 10 },
    label,
    tint,
    11,
  );
}
