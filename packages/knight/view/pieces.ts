import { easeBackOut, easeQuadIn } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { chain, clamp01, type Motion, type Pose, poseAt } from 'hoofbeat/view';
import type { Seen } from '../rules/cues.ts';
import type { Casing } from '../rules/scene.ts';
import type { Sprite } from './art/sprites.ts';
import { stripUnder } from './layout.ts';
import { BLUE, GREEN, INK, ORANGE, RED, WHITE, YELLOW } from './palette.ts';
import type { PieceSprite } from './piece-sprites.ts';
import { CHEST, type Drawing, FEET, sway } from './visuals.ts';

const FLASH_MS = 170;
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

export function spriteOf({ kind, item, golden, slow }: Seen): Sprite {
  if (kind === 'pawn') return golden ? 'pawn-golden' : slow ? 'pawn-slimy' : 'pawn';
  if (kind === 'drop') return item ?? 'gift';
  return kind === 'pony' ? 'pony-piece' : kind === 'flame' ? 'fire' : kind;
}

export const tintOf = ({ kind, golden, slow }: Seen): number =>
  kind === 'ally' ? BLUE : golden ? YELLOW : slow ? GREEN : RED;

export const sizeOf = ({ maxHp }: Seen): number => (maxHp > 1 ? 28 : 25);

export function drawPieceSprite(drawing: Drawing, sprite: PieceSprite, pose: Pose): void {
  if (pose.alpha < 0.01) return;
  const { piece } = sprite;
  if (piece.kind !== 'flame') drawing.painter.shadow(pose, Math.max(8, 20 - pose.z * 0.3), pose.alpha);
  BODIES[piece.kind](drawing, sprite, pose);
}

const BODIES: Record<Seen['kind'], (drawing: Drawing, sprite: PieceSprite, pose: Pose) => void> = {
  pawn: drawPawn,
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
  painter.sprite(spriteOf(piece), body);
  if (piece.maxHp > 1) {
    painter.sprite(piece.iron ? 'armour-iron' : 'armour', body);
    drawPips(painter, pose, piece.hp, piece.maxHp, WHITE);
  }
  if (!calm)
    painter.sprite('pawn-flash', { ...body, alpha: 1.5 - (1.5 * (nowMs - sprite.hitMs)) / FLASH_MS });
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

/** It escapes on the next beat. */
function drawAlarm(drawing: Drawing, pose: Pose): void {
  const pulse = sway(drawing, 320);
  const strip = stripUnder(pose);
  const glow = { ...strip, y: strip.y - 1, size: 29, tall: 0.6, depth: Depth.floor };
  drawing.painter.sprite('tile', { ...glow, tint: RED, alpha: 0.75 + 0.2 * pulse });
  drawing.painter.sprite('chevron', {
    ...glow,
    z: -pulse,
    size: 11,
    tall: 1.3,
    rotation: Math.PI / 2,
    tint: WHITE,
  });
  drawing.painter.label('!', { x: pose.x + 11, y: pose.y, z: 19 + pulse, size: 13, tint: YELLOW });
}
