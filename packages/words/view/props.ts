import { easeBackOut, easeQuadIn } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import type { Cell } from 'hoofbeat/rules';
import { angleOf, clamp01, settings } from 'hoofbeat/view';
import { headOf, moverOf } from '../rules/state.ts';
import { ahead, CELL, centreOf } from './garden.ts';
import type { Preview } from './preview.ts';
import { type Drawing, glyphsOf } from './serpent.ts';
import type { Sprite } from './sprites.ts';

export const ROCK_FALL_MS = 260;
export const FRUIT_SIZE = CELL * 0.86;

/** Untinted, a rock this small passes for a cloud. */
const ROCK_TINT = 0xb3a392;

/** Under each fruit in the safe palette, since without red cones a red one is as dark as the grass. */
const PLATE = 0xf3ecd8;

const FRUITS = [
  { sprite: 'apple', juice: 0xdd2e44 },
  { sprite: 'pear', juice: 0xa6d388 },
  { sprite: 'grapes', juice: 0xaa8dd8 },
  { sprite: 'tangerine', juice: 0xf4900c },
  { sprite: 'cherries', juice: 0xbe1931 },
  { sprite: 'peach', juice: 0xff886c },
  { sprite: 'melon', juice: 0xdd2e44 },
] as const;

/** All fruit is worth the same. Its kind follows from its cell, so that every screen shows the same. */
export const fruitOn = (cell: Cell): { sprite: Sprite; juice: number } =>
  FRUITS[cell % FRUITS.length] ?? FRUITS[0];

/** `dealtAtMs` has the cells on which something appeared while this view was watching. */
export function drawProps(
  { painter, scene, nowMs, calm }: Drawing,
  dealtAtMs: ReadonlyMap<Cell, number>,
): void {
  const shareOf = (cell: Cell, lastsMs: number): number =>
    clamp01((nowMs - (dealtAtMs.get(cell) ?? -Infinity)) / lastsMs);
  const sway = (cell: Cell, periodMs: number): number =>
    calm ? 0 : Math.sin((2 * Math.PI * nowMs) / periodMs + cell);

  function stand(sprite: Sprite, cell: Cell, size: number, z: number, alpha = 1): void {
    const at = centreOf(cell);
    painter.shadow({ x: at.x, y: at.y + CELL * 0.34 }, size * 0.9, alpha);
    painter.sprite(sprite, { ...at, z, size, alpha, tint: sprite === 'rock' ? ROCK_TINT : undefined });
  }

  for (const cell of scene.fruit) {
    const size = FRUIT_SIZE * easeBackOut(shareOf(cell, 320));
    if (settings.safePalette.value)
      painter.sprite('disc', { ...centreOf(cell), size: size * 1.15, tint: PLATE, depth: Depth.floor });
    stand(fruitOn(cell).sprite, cell, size, 1.2 + 0.7 * sway(cell, 2400));
  }
  for (const cell of scene.hearts) {
    const beat = 1 + 0.08 * sway(cell, 900);
    painter.sprite('frame', {
      ...centreOf(cell),
      size: CELL,
      tint: 0xff8fb0,
      alpha: 0.6,
      depth: Depth.floor,
    });
    stand('heart', cell, FRUIT_SIZE * beat * easeBackOut(shareOf(cell, 450)), 1);
  }
  for (const cell of scene.rocks) {
    const fallen = shareOf(cell, ROCK_FALL_MS);
    stand(
      'rock',
      cell,
      CELL * 0.94,
      calm ? 0.5 : 0.5 + 3 * CELL * (1 - easeQuadIn(fallen)),
      clamp01(fallen * 3),
    );
  }
}

/** Shows whose turn it is, and which way a letter that does not steer will go. */
export function drawMover(
  { painter, scene, nowMs, calm }: Drawing,
  tint: number,
  pointsAhead: boolean,
): void {
  if (scene.phase !== 'typing' || scene.ending) return;
  const mover = moverOf(scene);
  const head = centreOf(headOf(mover));
  const pulse = calm ? 0.4 : (nowMs % 1400) / 1400;
  const mark = { tint, depth: Depth.floor };
  painter.sprite('ring', { ...head, ...mark, size: CELL * (1.1 + pulse), alpha: 0.7 * (1 - pulse) });
  if (!pointsAhead) return;
  const arrow = { ...ahead(head, mover.heading, 1), size: CELL * 0.55, rotation: angleOf(mover.heading) };
  painter.sprite('arrow', { ...arrow, ...mark, alpha: 0.7 });
}

export function drawPreview({ painter }: Drawing, { steps, blocked }: Preview, tint: number): void {
  for (const [index, { cell, letter }] of steps.entries()) {
    const mark = { ...centreOf(cell), alpha: 1 - 0.17 * index, depth: Depth.air };
    painter.sprite('frame', { ...mark, size: CELL * 0.92, tint });
    painter.label(glyphsOf(letter), { ...mark, size: CELL * 0.58, tint });
  }
  if (!blocked) return;
  const at = ahead(centreOf(blocked.from), blocked.heading, 0.62);
  painter.sprite('cross', { ...at, size: CELL * 0.7, depth: Depth.label });
}
