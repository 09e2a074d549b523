import { easeBackOut, easeQuadIn } from 'd3-ease';
import { Depth, type Placement } from 'hoofbeat/pixi';
import { chain, clamp01, lerp, type Motion, type Pose, poseAt } from 'hoofbeat/view';
import type { Seen } from '../rules/cues.ts';
import { isBoss } from '../rules/ids.ts';
import type { Casing } from '../rules/scene.ts';
import { drawBoss } from './boss.ts';
import { firstVersionOf } from './first-version.ts';
import { angleTo, centreOf } from './layout.ts';
import { flashOf, sizeOf, spriteOf, tintOf } from './looks.ts';
import { drawAlarm } from './markers.ts';
import { BLUE, INK, ORANGE, PURPLE, WHITE, YELLOW } from './palette.ts';
import { flashAt, type PieceSprite } from './piece-sprites.ts';
import { CHEST, type Drawing, FEET, sway } from './visuals.ts';

/** A piece that is about to step crouches for this long first. */
const CROUCH_MS = 220;
const MAX_PIPS = 5;
const LAST_BEATS = 2;
export const STONE_FALL_MS = 110;

const CASINGS: Record<Casing, Motion> = {
  ice: chain({ size: 27, tall: 0 }, [{ ms: 200, tall: 1.05, ease: easeBackOut }]),
  water: chain({ size: 0 }, [{ ms: 260, size: 28, ease: easeBackOut.overshoot(3) }]),
  stone: chain({ size: 24, z: 40, alpha: 0 }, [{ ms: STONE_FALL_MS, z: 0, alpha: 1, ease: easeQuadIn }]),
};

export function drawPieceSprite(drawing: Drawing, sprite: PieceSprite, pose: Pose): void {
  if (pose.alpha < 0.01) return;
  const { piece } = sprite;
  if (piece.kind !== 'flame') drawing.painter.shadow(pose, Math.max(8, 20 - pose.z * 0.3), pose.alpha);
  BODIES[piece.kind](drawing, sprite, pose);
}

const BODIES: Record<Seen['kind'], (drawing: Drawing, sprite: PieceSprite, pose: Pose) => void> = {
  pawn: (drawing, sprite, pose) => (isBoss(sprite.piece.enemy) ? drawBoss : drawPawn)(drawing, sprite, pose),
  ally: drawPawn,

  skull(drawing, { piece }, pose) {
    const z = pose.z + CHEST + sway(drawing, 900, piece.id);
    drawing.painter.sprite('skull', { ...pose, z, size: 20, rotation: 0.08 * sway(drawing, 1300, piece.id) });
  },

  drop(drawing, { piece }, pose) {
    const { painter, nowMs, calm } = drawing;
    const at = { ...pose, z: pose.z + CHEST + 1 + 1.5 * sway(drawing, 1100, piece.id) };
    const rotation = calm ? 0 : nowMs / 900;
    painter.sprite('rays', { ...at, size: 37, rotation, tint: YELLOW, alpha: 0.6 * pose.alpha });
    painter.sprite('disc', { ...at, size: 26, tint: YELLOW, alpha: 0.4 * pose.alpha });
    painter.sprite(spriteOf(piece), { ...at, size: 19 });
    if (piece.slow) painter.sprite('turtle', { ...pose, x: pose.x + 9, size: 10 });
  },

  pony({ painter }, { piece }, pose) {
    painter.sprite('pony-piece', { ...pose, size: 22, pivot: FEET });
    drawPips(painter, pose, piece.left, piece.left, BLUE);
  },

  coin(drawing, { piece }, pose) {
    const blinks = piece.left > 0 && piece.left <= LAST_BEATS && sway(drawing, 240) >= 0;
    const wide = drawing.calm ? 1 : Math.cos(drawing.nowMs / 300 + pose.z / 4);
    const z = pose.z + CHEST + 1.5 * sway(drawing, 800);
    drawing.painter.sprite('coin', { ...pose, z, size: 16, wide, alpha: blinks ? 0.4 : pose.alpha });
  },

  trap(drawing, { piece }, pose) {
    const alpha = pose.alpha * (piece.left === 1 ? 0.6 + 0.25 * sway(drawing, 240) : 1);
    const ring = { ...pose, y: pose.y - 2, z: 0, size: 23, tall: 0.55, alpha, depth: Depth.shadow };
    drawing.painter.sprite('ring', { ...ring, tint: BLUE });
    drawing.painter.sprite(spriteOf(piece), { ...pose, size: 15, alpha, pivot: FEET });
  },

  flame(drawing, { piece }, pose) {
    const { painter } = drawing;
    const flicker = 0.07 * sway(drawing, 270, piece.id);
    const size = piece.left === 1 ? 17 : 22;
    painter.sprite('disc', {
      ...pose,
      z: 0,
      size: size + 6,
      tall: 0.5,
      tint: ORANGE,
      alpha: 0.4,
      depth: Depth.shadow,
    });
    painter.sprite('fire', {
      ...pose,
      size,
      tall: pose.tall + flicker,
      wide: pose.wide - flicker,
      pivot: FEET,
    });
  },
};

function drawPawn(drawing: Drawing, sprite: PieceSprite, pose: Pose): void {
  const { painter, scene, nowMs, calm } = drawing;
  const { piece } = sprite;
  const steps = piece.next !== piece.square && scene.phase === 'playing';
  const crouch = steps ? 0.13 * clamp01(1 - (scene.beat.nextMs - scene.timeMs) / CROUCH_MS) : 0;
  const stunned = piece.stunBeats > 0;
  const body = {
    ...pose,
    size: sizeOf(piece),
    wide: pose.wide + crouch,
    tall: pose.tall - crouch,
    rotation: pose.rotation + (stunned && !piece.casing ? 0.14 * sway(drawing, 600, piece.id) : 0),
    pivot: FEET,
  };
  const isIron = piece.veteran && firstVersionOf(scene) !== undefined;
  if (piece.veteran && !isIron) drawVeteran(drawing, body);
  painter.sprite(spriteOf(piece), body);
  if (piece.maxHp > 1) {
    if (piece.enemy === 'pawn') painter.sprite(isIron ? 'armour-iron' : 'armour', body);
    drawPips(painter, pose, piece.hp, piece.maxHp, WHITE);
  }
  if (!calm) painter.sprite(flashOf(piece), { ...body, alpha: flashAt(sprite, nowMs) });
  if (piece.kind === 'pawn' && piece.enemy !== 'pawn') drawStates(drawing, piece, pose);
  if (piece.enemy === 'runner' || piece.enemy === 'bishop') drawCourse(drawing, piece);
  if (piece.golden) {
    const size = 6 + 3 * sway(drawing, 700, piece.id);
    painter.sprite('spark', { x: pose.x + 7, y: pose.y, z: pose.z + 19, size, alpha: pose.alpha });
  }
  if (piece.casing) {
    const { size, tall, z, alpha } = poseAt(CASINGS[piece.casing], nowMs - sprite.casedMs);
    painter.sprite(piece.casing, { x: pose.x, y: pose.y, z: pose.z + z, size, tall, alpha, pivot: FEET });
  }
  if (stunned) drawDaze(drawing, pose);
  if (piece.kind === 'pawn' && piece.next === null) drawAlarm(drawing, pose);
}

/** Horns, behind its head, and a dark ring under it. */
function drawVeteran(drawing: Drawing, body: Placement): void {
  const floor = { x: body.x, y: body.y, tall: 0.5, depth: Depth.shadow + 1 };
  drawing.painter.sprite('disc', { ...floor, size: 28, tint: INK, alpha: 0.6 });
  drawing.painter.sprite('ring', { ...floor, size: 28 + sway(drawing, 700), tint: PURPLE });
  drawing.painter.sprite('horns', { ...body, size: body.size * 1.1 });
}

/** An enemy's colour says its kind, so what a plain pawn shows by colour is a badge on the others. */
function drawStates({ painter }: Drawing, { golden, slow }: Seen, { x, y, z, alpha }: Pose): void {
  if (golden) painter.sprite('coin', { x: x - 10, y, z: z + 20, size: 9, alpha });
  if (slow) painter.sprite('snail', { x: x - 10, y: y + 1, z: z + 4, size: 11, alpha });
}

/** Points the way to the square of its next step. */
function drawCourse({ painter }: Drawing, piece: PieceSprite['piece']): void {
  if (piece.next === null || piece.next === piece.square) return;
  const [from, to] = [centreOf(piece.square), centreOf(piece.next)];
  for (const share of piece.enemy === 'runner' ? [0.4, 0.6, 0.8] : [0.55, 0.75]) {
    const at = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), rotation: angleTo(from, to) };
    painter.sprite('chevron', {
      ...at,
      size: 6.5,
      tint: tintOf(piece),
      alpha: 0.9,
      depth: Depth.floor + 0.5,
    });
  }
}

/** Lost points stay as dark sockets. More than fit in a row show as a number. */
function drawPips(
  painter: Drawing['painter'],
  { x, y, z, alpha }: Pose,
  full: number,
  all: number,
  tint: number,
): void {
  const depth = Depth.air - 1;
  if (all > MAX_PIPS) {
    painter.label(`${full}`, { x, y: y + 2, z, size: 10, tint, alpha, depth });
    return;
  }
  for (let pip = 0; pip < all; pip++) {
    const left = x + (pip - (all - 1) / 2) * 4.6;
    painter.sprite('pip', { x: left, y: y + 5, z, size: 5.2, tint: pip < full ? tint : INK, alpha, depth });
  }
}

function drawDaze({ painter, nowMs, calm }: Drawing, { x, y, z }: Pose): void {
  for (let star = 0; star < 3; star++) {
    const angle = (calm ? 0 : nowMs / 170) + (star * 2 * Math.PI) / 3;
    painter.sprite('star', { x: x + 9 * Math.cos(angle), y: y + 2.5 * Math.sin(angle), z: z + 21, size: 6 });
  }
}
