import { easeBackOut, easeQuadIn } from 'd3-ease';
import type { Point } from 'hoofbeat/view';
import type { Seen } from '../rules/cues.ts';
import { impact, ripple, scatter } from './flourishes.ts';
import { flashOf, sizeOf, spriteOf, tintOf } from './looks.ts';
import { BLUE, FLAME, INK, ORANGE, RED, STEEL, WHITE, YELLOW } from './palette.ts';
import { CHEST, FEET, type Fx } from './visuals.ts';

/** How a piece dies. A `blow` is the knight's own, and that of any item with no burst of its own. */
export type Cause = 'blow' | 'blast' | 'magnet' | 'blade' | 'flame' | 'bolt';

const SOOT = 0x4a4448;

function flash(fx: Fx, piece: Seen, at: Point, tint = WHITE): void {
  const size = sizeOf(piece);
  if (!fx.camera.isCalm())
    fx.play(
      { sprite: flashOf(piece), ...at, size, tint, pivot: FEET },
      { ms: 110, size: size * 1.3, alpha: 0, ease: easeQuadIn },
    );
}

/** A pawn's body is flung smaller, so that it is not taken for one that lives. A skull keeps its size. */
function fling(fx: Fx, piece: Seen, at: Point, force: number, tint = WHITE): void {
  const size = sizeOf(piece) * (piece.kind === 'skull' ? 1 : 0.7);
  fx.shatter(at, { count: 1, sprite: spriteOf(piece), size, force, tints: [tint] });
}

export const KILLS: Record<Cause, (fx: Fx, piece: Seen, at: Point) => void> = {
  blow(fx, piece, at) {
    flash(fx, piece, at);
    impact(fx, at, WHITE, 40);
    fx.shatter(at, { count: 6, sprite: 'star', size: 7, force: 1.4 });
    if (piece.kind === 'skull') fx.shatter(at, { count: 4, sprite: 'skull', size: 8, force: 1.2 });
    fling(fx, piece, at, piece.kind === 'skull' ? 1.1 : 1.7);
  },

  /** It is thrown far and black, among bits of itself. */
  blast(fx, piece, at) {
    flash(fx, piece, at, ORANGE);
    fx.shatter(at, { count: 4, sprite: 'boom', size: 10, force: 1.7 });
    fx.shatter(at, { count: 5, tints: [tintOf(piece), SOOT], size: 5, force: 1.9 });
    fling(fx, piece, at, 2.4, SOOT);
  },

  magnet(fx, piece, at) {
    impact(fx, at, BLUE, 40);
    scatter(fx, at, 'spark', 4, BLUE, 26);
    scatter(fx, at, 'spark', 4, RED, 20);
    fx.shatter(at, { count: 5, sprite: 'magnet', size: 8, force: 1.5 });
    fling(fx, piece, at, 1.4);
  },

  /** One cut goes right through it, and it topples. */
  blade(fx, piece, at) {
    fx.play(
      { sprite: spriteOf(piece), ...at, size: sizeOf(piece), pivot: FEET, depth: at.y },
      { ms: 90 },
      { ms: 200, x: at.x + 4, rotation: 1.5, ease: easeQuadIn },
      { ms: 120, alpha: 0 },
    );
    flash(fx, piece, at);
    fx.play(
      { sprite: 'spark', ...at, z: CHEST, size: 20, tall: 0.3, rotation: -0.6 },
      { ms: 70, size: 56 },
      { ms: 180, tall: 0 },
    );
    fx.shatter(at, {
      count: 7,
      tints: [WHITE, STEEL, tintOf(piece)],
      size: 6,
      force: 1.4,
      radius: 5,
      wild: true,
    });
  },

  /** It chars inside a flame and sinks to ash. */
  flame(fx, piece, at) {
    const body = { ...at, size: sizeOf(piece), pivot: FEET, depth: at.y };
    fx.play(
      { sprite: 'fire', ...body, size: 14 },
      { ms: 130, size: 34, ease: easeBackOut },
      { ms: 330, z: 8, size: 0, ease: easeQuadIn },
    );
    fx.play(
      { sprite: spriteOf(piece), ...body, tint: SOOT },
      { ms: 200 },
      { ms: 240, tall: 0, ease: easeQuadIn },
    );
    fx.shatter(at, { count: 4, sprite: 'fire', size: 8 });
    fx.shatter(at, { count: 5, tints: FLAME, coldTint: INK, size: 3.5, force: 0.7 });
  },

  /** It shakes, lit up, with its skull showing through. */
  bolt(fx, piece, at) {
    const size = sizeOf(piece);
    const shivers = [2, -2, 2, -2, 0].map((by) => ({ ms: 40, x: at.x + by }));
    fx.play({ sprite: flashOf(piece), ...at, size, tint: YELLOW, pivot: FEET }, ...shivers);
    fx.play({ sprite: 'skull', ...at, z: size * 0.58, size: 12 }, ...shivers);
    fx.shatter(at, { count: 6, sprite: 'lightning', size: 9, force: 1.6 });
    ripple(fx, at, YELLOW, 50);
    fx.after(200, () => fling(fx, piece, at, 0.9, SOOT));
  },
};
