import { Depth } from 'hoofbeat/pixi';
import { lerp, type Point, type Pose } from 'hoofbeat/view';
import type { BossMove, SceneBoss } from '../rules/scene.ts';
import { LAST, rowOf } from '../rules/squares.ts';
import { badgesOf, drawBadges, drawHp } from './badges.ts';
import { ceiling } from './flourishes.ts';
import { angleTo, centreOf, lengthTo, spotOf, stripUnder } from './layout.ts';
import { BOSS_SIZE, enemySprite, flashOf, spriteOf } from './looks.ts';
import { drawAlarm, onTile } from './markers.ts';
import { INK, MAGENTA, RED, SCARLET, signals, VIOLET, WHITE, YELLOW } from './palette.ts';
import { flashAt, type PieceSprite } from './piece-sprites.ts';
import { beatProgress, type Drawing, FEET, sway, Top } from './visuals.ts';

const BAR_WIDTH = 28;

export function drawBoss(drawing: Drawing, sprite: PieceSprite, pose: Pose): void {
  const { painter, scene, nowMs, calm } = drawing;
  const { piece } = sprite;
  const { boss } = scene;
  // It gathers itself for as long as its move is announced.
  const crouch = boss && boss.next.kind !== 'rest' ? 0.14 * beatProgress(scene) ** 2 : 0;
  const body = {
    ...pose,
    x: pose.x + (boss?.cornered ? 0.8 * sway(drawing, 110) : 0),
    size: BOSS_SIZE,
    wide: pose.wide + crouch,
    tall: pose.tall - crouch + 0.02 * sway(drawing, 1100),
    pivot: FEET,
  };
  painter.sprite(spriteOf(piece), body);
  if (!calm) painter.sprite(flashOf(piece), { ...body, alpha: flashAt(sprite, nowMs) });

  const bar = {
    x: pose.x - BAR_WIDTH / 2,
    y: pose.y + 5,
    z: pose.z,
    pivot: { x: 0, y: 0.5 },
    depth: Top.hp,
  };
  painter.sprite('block', { ...bar, x: bar.x - 1, size: BAR_WIDTH + 2, tall: 0.21, tint: INK });
  painter.sprite('block', {
    ...bar,
    size: BAR_WIDTH,
    wide: piece.hp / piece.maxHp,
    tall: 0.14,
    tint: SCARLET,
  });

  drawHp(drawing, piece, pose);
  // Every boss is a veteran, which needs no badge.
  const badges = badgesOf({ ...piece, veteran: false });
  drawBadges(drawing, boss?.cornered ? [...badges, 'droplet'] : badges, pose, 33);
  if (boss?.cornered) {
    const z = ceiling(pose, 27 + sway(drawing, 400), 11);
    painter.label('×2', { x: pose.x + 13, y: pose.y, z, size: 11, tint: YELLOW, depth: Top.warning });
  }
  if (boss && rowOf(boss.square) === LAST) {
    const at = stripUnder(pose);
    if (boss.beatsLeft === 1) drawAlarm(drawing, pose);
    else
      painter.label(`${boss.beatsLeft}`, { ...at, y: at.y + 3, size: 13, tint: SCARLET, depth: Top.warning });
  }
}

/** Marks the squares of the move that the boss will make on the next beat. The marks fill as the beat comes. */
export function drawBossMove(drawing: Drawing): void {
  const { boss, phase } = drawing.scene;
  if (!boss || phase !== 'playing') return;
  for (const square of boss.next.squares)
    MOVE_MARKERS[boss.next.kind]?.(drawing, centreOf(square), boss, square);
}

type DrawMove = (drawing: Drawing, at: Point, boss: SceneBoss, square: number) => void;

/** Arrows lead to a shadow of the boss. */
const destination: DrawMove = (drawing, at, boss, square) => {
  const { painter, scene } = drawing;
  const from = centreOf(boss.square);
  const arrows = Math.round(lengthTo(from, at) / 10);
  const progress = beatProgress(scene);
  painter.sprite('tile', onTile(at, 28, VIOLET, 0.3 + 0.4 * progress));
  painter.sprite('frame', { ...onTile(at, 30, VIOLET), depth: Top.marker });
  for (let arrow = 1; arrow < arrows; arrow++) {
    const share = arrow / arrows;
    const place = { x: lerp(from.x, at.x, share), y: lerp(from.y, at.y, share), rotation: angleTo(from, at) };
    painter.sprite('chevron', {
      ...place,
      size: 8,
      tint: share < progress ? WHITE : VIOLET,
      depth: Depth.floor + 0.5,
    });
  }
  const shadow = {
    ...spotOf(square),
    size: 24,
    pivot: FEET,
    alpha: 0.25 + 0.2 * progress,
    depth: Depth.floor + 0.5,
  };
  painter.sprite(`${enemySprite(boss.id)}-flash`, { ...shadow, tint: INK });
};

const MOVE_MARKERS: Partial<Record<BossMove['kind'], DrawMove>> = {
  advance: destination,
  slide: destination,
  flee: destination,

  sweep(drawing, at, _boss, square) {
    const { painter, scene } = drawing;
    painter.sprite('block', onTile(at, 30, RED, 0.45 + 0.4 * beatProgress(scene)));
    painter.sprite('stripes', onTile(at, 30, INK, 0.3));
    for (const side of [-1, 1]) {
      const rail = onTile({ x: at.x + side * 15, y: at.y }, 30, signals().danger);
      painter.sprite('block', { ...rail, wide: 0.11, tint: INK, depth: Top.marker - 0.5 });
      painter.sprite('block', { ...rail, wide: 0.06, depth: Top.marker });
    }
    if (square === scene.knight.square)
      painter.label('!', {
        x: at.x + 12,
        y: at.y,
        z: 13 + sway(drawing, 320),
        size: 16,
        tint: YELLOW,
        depth: Top.warning,
      });
  },

  summon({ painter, scene }, at, _boss, square) {
    const progress = beatProgress(scene);
    painter.sprite('disc', onTile(at, 26, MAGENTA, 0.3 + 0.4 * progress));
    painter.sprite('reticle', { ...onTile(at, 34 - 7 * progress, MAGENTA), depth: Top.marker });
    painter.sprite('pawn', { ...spotOf(square), size: 12 + 9 * progress, pivot: FEET, alpha: 0.55 });
  },
};
