import { easeBackOut, easeCubicIn } from 'd3-ease';
import type { Effects } from 'hoofbeat/pixi';
import { Depth } from 'hoofbeat/pixi';
import type { Cell } from 'hoofbeat/rules';
import { clamp, type Point } from 'hoofbeat/view';
import { moverOf, STEP_MS, type WordsCue, type WordsScene } from '../rules/state.ts';
import { ahead, BOARD, CELL, centreOf } from './garden.ts';
import { FRUIT_SIZE, fruitOn, ROCK_FALL_MS } from './props.ts';
import type { Serpent } from './serpent.ts';
import type { Sprite } from './sprites.ts';

/** The rules eat as the head sets out for a cell, so the show waits about until it gets there. */
const BITE_MS = STEP_MS * 0.6;
const GOLD = 0xfdcd56;
const PINK = 0xff8fb0;
const STONE = [0x99aab5, 0x66757f, 0xccd6dd];

export interface Visuals {
  fx: Effects<Sprite>;
  serpents: Serpent[];
  dealtAtMs: Map<Cell, number>;
  /** The cells of a snake that has collided and is not yet laid again. */
  wreck: Cell[];
  nowMs: number;
}

export function show(visuals: Visuals, cue: WordsCue, scene: WordsScene): void {
  const { fx, nowMs } = visuals;
  const mark = (seat: number, changes: Partial<Serpent>): void =>
    void Object.assign(visuals.serpents[seat] ?? {}, changes);
  switch (cue.kind) {
    case 'eat':
      mark(cue.seat, { ateAtMs: nowMs + BITE_MS });
      eat(fx, cue.cell, cue.points, cue.combo);
      break;
    case 'heart-taken':
      takeHeart(fx, centreOf(cue.cell));
      break;
    case 'collision':
      mark(cue.seat, { collidedAtMs: nowMs });
      visuals.wreck = [...moverOf(scene).body];
      collide(fx, ahead(centreOf(cue.cell), moverOf(scene).heading, 0.3), moverOf(scene).lives !== null);
      break;
    case 'laid':
      mark(cue.seat, { laidAtMs: nowMs, angle: undefined });
      for (const cell of visuals.wreck.splice(0))
        fx.shatter(centreOf(cell), { count: 3, tints: STONE, size: 5, force: 0.5 });
      break;
    case 'fruit-dealt':
      visuals.dealtAtMs.set(cue.cell, nowMs);
      break;
    case 'heart-dealt':
      visuals.dealtAtMs.set(cue.cell, nowMs);
      ripple(fx, centreOf(cue.cell), PINK, 4);
      break;
    case 'rock-dealt':
      visuals.dealtAtMs.set(cue.cell, nowMs);
      fx.after(ROCK_FALL_MS, () => {
        fx.shatter(centreOf(cue.cell), { count: 4, tints: STONE, size: 3, force: 0.5 });
        fx.camera.shake(1.2);
      });
      break;
  }
}

function ripple(fx: Effects<Sprite>, at: Point, tint: number, cells: number): void {
  fx.play(
    { sprite: 'ring', ...at, size: CELL * 0.6, tint, depth: Depth.floor },
    { ms: 450, size: CELL * cells, alpha: 0 },
  );
}

/** It starts far enough inside the board to be read to its end. */
function float(fx: Effects<Sprite>, label: string, at: Point, size: number, tint: number): void {
  const halfWidth = (label.length * size) / 2.6;
  const x = clamp(at.x, halfWidth, BOARD.width - halfWidth);
  fx.play(
    { label, x, y: Math.max(2.6 * CELL, at.y), z: CELL * 0.5, tint },
    { ms: 180, size, z: CELL, ease: easeBackOut },
    { ms: 450, z: CELL * 1.4 },
    { ms: 220, z: CELL * 1.8, alpha: 0, ease: easeCubicIn },
  );
}

function swallow(fx: Effects<Sprite>, sprite: Sprite, at: Point, then: () => void): void {
  fx.play(
    { sprite, ...at, size: FRUIT_SIZE, depth: at.y },
    { ms: BITE_MS, size: FRUIT_SIZE * 0.6, ease: easeCubicIn },
  );
  fx.after(BITE_MS, then);
}

function eat(fx: Effects<Sprite>, cell: Cell, points: number, combo: number): void {
  const at = centreOf(cell);
  const { sprite, juice } = fruitOn(cell);
  swallow(fx, sprite, at, () => {
    fx.shatter(at, { count: 8, sprite: 'disc', tints: [juice, juice, 0xfff3d6], size: 3.4, force: 0.8 });
    ripple(fx, at, juice, 1.6 + 0.5 * combo);
    float(fx, `+${points}`, at, 11 + 1.5 * combo, combo === 1 ? 0xffffff : GOLD);
    if (combo === 1) return;
    fx.play(
      { label: `×${combo}`, ...at, z: -CELL * 0.8, tint: GOLD },
      { ms: 220, size: 15, ease: easeBackOut },
      { ms: 500, alpha: 0, ease: easeCubicIn },
    );
    fx.shatter(at, { count: combo + 1, sprite: 'star', size: 7 });
    fx.camera.shake(0.5 * combo);
  });
}

function takeHeart(fx: Effects<Sprite>, at: Point): void {
  swallow(fx, 'heart', at, () => {
    fx.shatter(at, { count: 6, sprite: 'heart', size: 7 });
    ripple(fx, at, PINK, 3);
    float(fx, '+1', at, 15, PINK);
  });
}

function collide(fx: Effects<Sprite>, at: Point, costsLife: boolean): void {
  fx.play(
    { sprite: 'bang', ...at },
    { ms: 90, size: CELL * 1.4 },
    { ms: 200, size: CELL * 0.8, alpha: 0, ease: easeCubicIn },
  );
  fx.shatter(at, { count: 6, sprite: 'star', size: 6 });
  fx.camera.shake(4);
  if (!costsLife) return;
  fx.play(
    { sprite: 'broken-heart', x: at.x, y: Math.max(2.6 * CELL, at.y) },
    { ms: 240, size: CELL * 1.2, z: CELL * 1.2, ease: easeBackOut },
    { ms: 600, z: CELL * 1.8, alpha: 0, ease: easeCubicIn },
  );
}
