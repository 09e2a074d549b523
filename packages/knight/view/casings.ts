import { easeBackOut, easeQuadIn } from 'd3-ease';
import { chain, type Frame, type Motion, type Point, type Pose, poseAt } from 'hoofbeat/view';
import type { Cue, Seen } from '../rules/cues.ts';
import type { Casing, Scene } from '../rules/scene.ts';
import type { Sprite } from './art/sprites.ts';
import { spotOf } from './layout.ts';
import { FROST, STONE, WHITE } from './palette.ts';
import { type Drawing, FEET, type Fx } from './visuals.ts';

export const STONE_FALL_MS = 110;

const DOWN: Point = { x: 0, y: 1 };
const SHELL = { force: 0.6, loft: 0.7, radius: 10 };
const ICE = [FROST, WHITE, 0xa9dcf5];

/** Each casing's sprite, and how it closes round a pawn. */
const CASINGS: Record<Casing, [Sprite, Motion]> = {
  ice: [
    'ice-cube',
    chain({ size: 30, z: -2, tall: 0, alpha: 0.55 }, [{ ms: 200, tall: 1, ease: easeBackOut }]),
  ],
  water: ['water', chain({ size: 0 }, [{ ms: 260, size: 28, ease: easeBackOut.overshoot(3) }])],
  stone: ['rock', chain({ size: 24, z: 40 }, [{ ms: STONE_FALL_MS, z: -2, ease: easeQuadIn }])],
};

export function drawCasing({ painter }: Drawing, casing: Casing, pose: Pose, ageMs: number): void {
  const [sprite, closing] = CASINGS[casing];
  const { size, tall, z, alpha } = poseAt(closing, ageMs);
  const tint = casing === 'ice' ? 0xb8e8ff : WHITE;
  painter.sprite(sprite, { x: pose.x, y: pose.y, z: pose.z + z, size, tall, alpha, tint, pivot: FEET });
}

/** The shards fly the way of `lean`. The snowflakes never do. */
export function breakCasing(fx: Fx, at: Point, casing: Casing | null, lean?: Point): void {
  if (casing === 'stone') fx.shatter(at, { count: 8, tints: STONE, size: 8, ...SHELL, lean });
  if (casing === 'water') fx.shatter(at, { count: 5, sprite: 'droplet', size: 6, ...SHELL });
  if (casing === 'ice') {
    fx.shatter(at, { count: 6, tints: ICE, size: 7.5, ...SHELL, lean });
    fx.shatter(at, { count: 2, sprite: 'flake', size: 10, ...SHELL });
  }
}

/**
 * The way that a released pawn steps, unless it is blocked or killed. It steps on the beat that releases it,
 * so the next that is known of it tells.
 */
export function stepAfter(
  release: Cue & { piece: Seen },
  { cues, scene }: Frame<Scene, Cue>,
): Point | undefined {
  const { id, square } = release.piece;
  const next = cues.slice(cues.indexOf(release) + 1).find((cue) => 'piece' in cue && cue.piece.id === id);
  const piece = next && 'piece' in next ? next.piece : scene.pieces.find((other) => other.id === id);
  const reached = next?.kind === 'push' ? next.from : (piece?.square ?? square);
  if (reached === square) return next?.kind === 'escape' ? DOWN : undefined;
  const [from, to] = [spotOf(square), spotOf(reached)];
  return { x: to.x - from.x, y: to.y - from.y };
}
