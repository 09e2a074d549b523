import { Depth } from 'hoofbeat/pixi';
import { clamp01, lerp, type Pose } from 'hoofbeat/view';
import type { Seen } from '../rules/cues.ts';
import { isBoss } from '../rules/ids.ts';
import { badgesOf, drawBadges, drawHp } from './badges.ts';
import { drawBoss } from './boss.ts';
import { drawCasing } from './casings.ts';
import { firstVersionOf } from './first-version.ts';
import { angleTo, centreOf } from './layout.ts';
import { flashOf, sizeOf, spriteOf, tintOf } from './looks.ts';
import { drawAlarm } from './markers.ts';
import { BLUE, ORANGE, YELLOW } from './palette.ts';
import { flashAt, type PieceSprite } from './piece-sprites.ts';
import { CHEST, type Drawing, FEET, sway } from './visuals.ts';

/** A piece that is about to step crouches for this long first. */
const CROUCH_MS = 220;
const LAST_BEATS = 2;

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
    drawBadges(drawing, badgesOf(piece), pose);
  },

  pony({ painter }, { piece }, pose) {
    painter.sprite('pony', { ...pose, size: 25, pivot: FEET });
    // One for each capture that it has left.
    for (let pip = 0; pip < piece.left; pip++) {
      const x = pose.x + (pip - (piece.left - 1) / 2) * 4.6;
      painter.sprite('pip', { x, y: pose.y + 4, z: pose.z, size: 5.2, tint: BLUE, alpha: pose.alpha });
    }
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
  if (piece.veteran && !isIron) painter.sprite('horns', { ...body, size: body.size * 1.1 });
  painter.sprite(spriteOf(piece), body);
  if (piece.maxHp > 1 && piece.enemy === 'pawn') painter.sprite(isIron ? 'armour-iron' : 'armour', body);
  if (!calm) painter.sprite(flashOf(piece), { ...body, alpha: flashAt(sprite, nowMs) });
  if (piece.enemy === 'runner' || piece.enemy === 'bishop') drawCourse(drawing, piece);
  if (piece.golden) {
    const size = 6 + 3 * sway(drawing, 700, piece.id);
    painter.sprite('spark', {
      x: pose.x - 8,
      y: pose.y,
      z: pose.z + 8,
      size,
      tint: YELLOW,
      alpha: pose.alpha,
    });
  }
  if (piece.casing) drawCasing(drawing, piece.casing, pose, nowMs - sprite.casedMs);
  drawBadges(drawing, badgesOf(piece), pose);
  if (piece.maxHp > 1) drawHp(drawing, piece, pose);
  if (piece.kind === 'pawn' && piece.next === null) drawAlarm(drawing, pose);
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
