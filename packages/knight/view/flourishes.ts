import { easeBackOut, easeQuadIn } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import type { Point } from 'hoofbeat/view';
import { between } from 'hoofbeat/view';
import type { Casing } from '../rules/scene.ts';
import type { Sprite } from './art/sprites.ts';
import { FIELD, TILE } from './layout.ts';
import { BLUE, FROST, STONE, WHITE } from './palette.ts';
import { CHEST, type Fx } from './visuals.ts';

/** The highest that a sprite of this size can float over a point and still be on the canvas. */
export const ceiling = ({ y }: Point, z: number, size: number): number => Math.min(z, y - size * 0.6);

export function dust(fx: Fx, { x, y }: Point, toward = 0): void {
  for (const side of [-1, 0, 1]) {
    const drift = toward * 8 + side * between(6, 11);
    fx.play(
      { sprite: 'puff', x: x + side * 3, y, size: 5, alpha: 0.75, depth: y - 1 },
      { ms: between(260, 380), x: x + drift, z: between(1, 6), size: between(8, 12), alpha: 0 },
    );
  }
}

/** A ring that spreads over the ground. There are none in reduced motion. */
export function ripple(fx: Fx, { x, y }: Point, tint: number, size = 44): void {
  if (fx.camera.isCalm()) return;
  fx.play(
    { sprite: 'ring', x, y, size: size * 0.3, tall: 0.75, tint, alpha: 2.5, depth: Depth.shadow + 2 },
    { ms: 320 + size * 2, size, alpha: 0 },
  );
}

export function impact(fx: Fx, { x, y }: Point, tint = WHITE, size = 30): void {
  if (fx.camera.isCalm()) return;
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
  count: number,
  tint = WHITE,
  reach = 22,
): void {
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

/** A number that pops up, hangs and fades. */
export function caption(fx: Fx, at: Point, label: string, tint: number, size = 12): void {
  const x = Math.max(FIELD.left + size / 2, Math.min(FIELD.right - size / 2, at.x));
  fx.play(
    { label, x, y: at.y, z: 16, size: size * 0.4, tint },
    { ms: 170, z: ceiling(at, 29, size), size, ease: easeBackOut.overshoot(3) },
    { ms: 330 },
    { ms: 180, z: ceiling(at, 35, size), alpha: 0, ease: easeQuadIn },
  );
}

/** A smaller note, on the side that an item's icon leaves free. */
export function aside(fx: Fx, { x, y }: Point, label: string, tint: number): void {
  caption(
    fx,
    { x: x + (x > FIELD.right - TILE.width ? -34 : x < FIELD.left + TILE.width ? 34 : -18), y: y + 10 },
    label,
    tint,
    11,
  );
}

export function breakCasing(fx: Fx, at: Point, casing: Casing | null): void {
  if (casing === 'stone') fx.shatter(at, { count: 8, tints: STONE, size: 6, force: 0.7 });
  if (casing === 'water') fx.shatter(at, { count: 5, sprite: 'droplet', size: 6, force: 0.7 });
  if (casing === 'ice') {
    fx.shatter(at, { count: 6, tints: [FROST, WHITE, FROST, BLUE], size: 5, force: 0.8 });
    fx.shatter(at, { count: 2, sprite: 'snow', size: 8, force: 0.8 });
  }
}
