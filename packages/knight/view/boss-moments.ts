import { easeQuadIn } from 'd3-ease';
import { between, type Point } from 'hoofbeat/view';
import type { Cue, Seen } from '../rules/cues.ts';
import { dust, impact, ripple, scatter } from './flourishes.ts';
import { centreOf, FIELD, lengthTo, spotOf } from './layout.ts';
import { BOSS_SIZE, flashOf, spriteOf } from './looks.ts';
import { onTile } from './markers.ts';
import { FLAME, INK, MAGENTA, PURPLE, RED, STONE, VIOLET, WHITE, YELLOW } from './palette.ts';
import type { PieceSprite } from './piece-sprites.ts';
import { CHEST, FEET, type Fx, type Visuals } from './visuals.ts';

const FALL_MS = 260;
const HOP_MS = 170;
const SWEEP_MS = 200;

function thud(fx: Fx, at: Point, force: number): void {
  dust(fx, at, -1);
  dust(fx, at, 1);
  ripple(fx, at, VIOLET, 26 * force);
  fx.camera.shake(force);
}

export function bossEnters({ fx, sprites }: Visuals, sprite: PieceSprite, at: Point): void {
  sprites.enter(sprite, { z: 50, alpha: 0, wide: 1.6, tall: 1.6 }, { ms: FALL_MS, ease: easeQuadIn });
  fx.after(FALL_MS, () => {
    thud(fx, at, 6);
    fx.shatter(at, { count: 14, tints: STONE, size: 5, force: 1.5 });
    fx.camera.flash(PURPLE, 0.3);
  });
}

export function playBossMove({ fx }: Visuals, { from, move, status }: Cue & { kind: 'boss' }): void {
  const at = spotOf(from);
  if (status === 'announced') {
    if (move.kind === 'sweep' || move.kind === 'summon')
      ripple(fx, at, move.kind === 'sweep' ? RED : MAGENTA, 60);
    return;
  }
  if (move.kind === 'sweep') sweep(fx, at, move.squares);
  else
    for (const to of move.squares.map(spotOf)) {
      if (move.kind === 'summon') scatter(fx, to, 'spark', 7, MAGENTA);
      else if (move.kind === 'flee') fx.shatter(at, { count: 3, sprite: 'droplet', size: 6, force: 0.7 });
      else fx.after(HOP_MS, () => thud(fx, to, 2));
    }
}

/** The Rook's shadows rush to both ends of its file, and tear up each square on the way. */
function sweep(fx: Fx, at: Point, squares: number[]): void {
  for (const y of [FIELD.top + 20, FIELD.bottom])
    for (const ghost of [0, 1, 2])
      fx.after(ghost * 30, () =>
        fx.play(
          { sprite: 'boss-rook', ...at, size: BOSS_SIZE, pivot: FEET, alpha: 0.8 * 0.55 ** ghost },
          { ms: SWEEP_MS, y },
          { ms: 120, alpha: 0 },
        ),
      );
  for (const square of squares) {
    const spot = spotOf(square);
    fx.after(lengthTo(at, spot) * 0.7, () => {
      fx.play(
        { sprite: 'block', ...onTile(centreOf(square), 30, YELLOW, 0.8) },
        { ms: 420, wide: 0.1, alpha: 0, ease: easeQuadIn },
      );
      fx.shatter(spot, { count: 4, tints: FLAME, size: 5.5, force: 1.1 });
    });
  }
  fx.camera.shake(5);
}

/** It swells, cracks in a few places and bursts. */
export function bossFalls(fx: Fx, piece: Seen, at: Point): void {
  const body = { ...at, size: BOSS_SIZE, pivot: FEET };
  const shudder = [1, -1, 1, -1, 1].map((side, step) => ({
    ms: 50,
    rotation: side * 0.12,
    size: BOSS_SIZE + step * 2,
  }));
  fx.play({ sprite: spriteOf(piece), ...body }, ...shudder);
  if (!fx.camera.isCalm())
    fx.play(
      { sprite: flashOf(piece), ...body, alpha: 0 },
      ...shudder.map((step, index) => ({ ...step, alpha: index / 4 })),
    );
  for (const crack of [0, 80, 160])
    fx.after(crack, () =>
      scatter(fx, { x: at.x + between(-9, 9), y: at.y + between(-14, 2) }, 'spark', 5, YELLOW),
    );
  fx.camera.slowMotion(0.5, 700);
  fx.after(250, () => {
    fx.makeRoom();
    fx.play(
      { sprite: 'rays', ...at, z: CHEST, size: 40, tint: YELLOW, alpha: 1.6, depth: at.y },
      { ms: 700, size: 150, rotation: 1, alpha: 0 },
    );
    impact(fx, at, WHITE, 70);
    ripple(fx, at, YELLOW, 170);
    fx.shatter(at, { count: 1, sprite: spriteOf(piece), size: 28, force: 1.2 });
    fx.shatter(at, { count: 22, tints: [INK, PURPLE, VIOLET], size: 6, force: 2.1 });
    fx.shatter(at, { count: 12, sprite: 'coin', size: 8, force: 1.6 });
    fx.camera.flash(WHITE, 0.35);
    fx.camera.shake(7);
  });
}
