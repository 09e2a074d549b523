import { easeBackOut, easeQuadIn, easeSinInOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { clamp01, hump } from 'hoofbeat/view';
import { columnOf } from '../../rules/squares.ts';
import { dust } from '../flourishes.ts';
import { angleTo, FIELD, MIDDLE, TILE } from '../layout.ts';
import { sizeOf, spriteOf } from '../looks.ts';
import { BLUE, BROWN, FROST, INK, ORANGE, PURPLE, RED, STEEL, WHITE, YELLOW } from '../palette.ts';
import type { Act, Show } from '../show.ts';
import { CHEST, FEET, sway } from '../visuals.ts';
import {
  at,
  burst,
  cameo,
  each,
  emblem,
  fumes,
  later,
  marker,
  plunge,
  projectile,
  quake,
  rattle,
  rings,
  slash,
  sparks,
  throb,
  wait,
} from './acts.ts';

/** What a Push leads to waits for the pawn's slide. */
const slide = wait(150);

const flex = emblem(
  { ms: 110, size: 29, rotation: -0.35 },
  { ms: 110, size: 22, rotation: 0 },
  { ms: 110, size: 29, rotation: -0.35 },
);

/** Comes from the knight's home, and follows through. */
const punch = each((fx, target, { from }) => {
  const angle = angleTo(from, target);
  const along = (distance: number) => ({
    x: target.x + distance * Math.cos(angle),
    y: target.y + distance * Math.sin(angle),
  });
  fx.play(
    { sprite: 'glove', ...along(-26), z: CHEST, size: 18, rotation: angle + Math.PI / 2 },
    { ms: 110, ...along(-11), size: 24, ease: easeBackOut },
    { ms: 130 },
    { ms: 140, ...along(-26), size: 0, ease: easeQuadIn },
  );
}, 40);

const surge: Act = {
  leadMs: 0,
  play({ fx }) {
    for (let x = FIELD.left + TILE.width / 2; x < FIELD.right; x += TILE.width)
      fx.play(
        { sprite: 'wave', x, y: FIELD.bottom + 8, size: 33, alpha: 0.9 },
        { ms: 560 + 25 * Math.sin(x), y: FIELD.top + 10, ease: easeSinInOut },
        { ms: 140, tall: 0, alpha: 0 },
      );
    const water = { x: MIDDLE.x, y: FIELD.bottom, size: 240, tall: 0, pivot: { x: 0.5, y: 1 } };
    fx.play(
      { sprite: 'tile', ...water, tint: BLUE, alpha: 0.55, depth: Depth.floor },
      { ms: 560, tall: 0.9, ease: easeSinInOut },
      { ms: 300, alpha: 0 },
    );
  },
};

export const force = {
  glove: { fired: [punch, quake(2)] },
  muscle: { fired: [flex, later(120, sparks('spark', 5, YELLOW))] },
  'iron-arm': {
    fired: [flex, later(120, burst({ count: 7, tints: [STEEL, YELLOW], size: 3, force: 1.4 }), rings(STEEL))],
  },
  'curling-stone': {
    fired: [
      marker(FROST),
      later(
        120,
        cameo({ y: 22, z: 4, size: 20, rotation: -0.4 }, { ms: 420, y: 10, rotation: 0.1 }, { ms: 120 }),
        sparks('spark', 6, FROST),
      ),
    ],
  },
  brick: {
    fired: [
      wait(60),
      plunge(22, 21, { x: 19 }),
      wait(110),
      burst({ count: 8, tints: [BROWN, RED], size: 5 }),
      quake(2),
    ],
  },
  dizzy: { fired: [slide, emblem({ ms: 480, rotation: 4 * Math.PI }), rings(YELLOW, 36)] },
  'banana-peel': {
    fired: [cameo({ z: 3, size: 20 }, { ms: 170 }, { ms: 420, x: 28, arc: 28, rotation: 7 }), slide],
    takes({ fx }, piece, spot) {
      const x = spot.x + Math.sign(spot.x - MIDDLE.x) * 17;
      const body = { sprite: spriteOf(piece), ...spot, z: CHEST, size: sizeOf(piece) };
      fx.play(
        body,
        { ms: 480, x, z: -16, arc: 34, size: 12, rotation: Math.sign(spot.x - x) * 9, ease: easeSinInOut },
        { ms: 80, alpha: 0 },
      );
      fx.shatter(spot, { count: 6, sprite: 'star', size: 6 });
    },
  },
  coffin: {
    fired: [wait(70), plunge(32, CHEST, { x: 23 }), wait(110), fumes('skull', 4), marker(PURPLE), quake(2.5)],
    takes({ fx }, piece, spot) {
      fx.play(
        { sprite: spriteOf(piece), ...spot, size: 22, pivot: FEET, depth: spot.y },
        { ms: 260, tall: 0, ease: easeQuadIn },
      );
      fx.shatter(spot, { count: 6, tints: [BROWN, INK, STEEL] });
      dust(fx, spot);
    },
  },
  'eight-ball': {
    fired: [
      cameo(
        { x: 20, y: 12, z: 5, size: 16 },
        { ms: 150, x: 7, y: 3, rotation: -3, ease: easeQuadIn },
        { ms: 420, x: 17, y: 9, rotation: 0 },
      ),
      slide,
      sparks('spark', 5),
    ],
  },
  locomotive: {
    fired: [
      cameo(
        { x: 44, size: 27, alpha: 0 },
        { ms: 170, x: 12, alpha: 3, ease: easeQuadIn },
        { ms: 420, x: -22 },
      ),
      wait(170),
      fumes('puff', 6, STEEL),
      quake(2.5),
    ],
  },
  subwoofer: {
    fired: [
      at(
        'source',
        emblem(...throb(31)),
        marker(PURPLE, 3),
        rings(PURPLE, 120, 3),
        sparks('note', 7, WHITE, 38),
      ),
      quake(2.5),
      wait(90),
    ],
  },
  'goal-net': {
    fired: [
      at(
        'strip',
        cameo(
          { size: 28, z: 7, tall: 0.3 },
          { ms: 70, tall: 1 },
          { ms: 80, z: 3, tall: 1.2, wide: 0.85 },
          { ms: 420, z: 8, tall: 1, wide: 1, ease: easeBackOut.overshoot(5) },
        ),
      ),
      wait(140),
      rings(WHITE),
    ],
  },
  wave: { fired: [surge], reachMs: ({ y }) => 60 + (FIELD.bottom - y) * 1.6 },
  'chequered-flag': {
    fired: [
      at('source', cameo({ x: 8, z: 12, size: 26, pivot: { x: 0.1, y: 1 } }, ...rattle(0.6, 120))),
      wait(170),
      marker(WHITE),
      burst({ count: 6, sprite: 'tile', tints: [WHITE, INK] }),
    ],
  },
  balloon: {
    fired: [
      cameo(
        { z: 28, size: 0 },
        { ms: 170, size: 24, ease: easeBackOut },
        { ms: 260, y: -20 },
        { ms: 200, x: 6, size: 30 },
      ),
      wait(170),
      later(460, cameo({ sprite: 'impact', x: 6, y: -20, z: 32, size: 14, tint: RED }, { ms: 70, size: 32 })),
    ],
  },
  cat: {
    kills: 'blade',
    fired: [
      wait(170),
      projectile({ ms: 130, sprite: 'paw', size: 18, trail: 2 }),
      slash(1.1, ORANGE),
      later(40, slash(1.3)),
      cameo({ sprite: 'paw', size: 24 }, { ms: 200, size: 18 }),
    ],
    summon(drawing, spot, { square, movedMs }) {
      const side = columnOf(square) === 0 ? -1 : 1;
      const seat = { x: MIDDLE.x + (spot.x - MIDDLE.x) * 1.11, y: spot.y + 3 };
      const z = 16 * hump(clamp01((drawing.scene.timeMs - movedMs) / 300));
      drawing.painter.shadow(seat, 17);
      drawing.painter.sprite('cat', {
        ...seat,
        z,
        size: 20,
        wide: side,
        tall: 1 + 0.04 * sway(drawing, 1300),
        pivot: FEET,
      });
    },
  },
  tornado: {
    fired: [
      wait(140),
      at('source', sparks('puff', 8, STEEL, 24), rings(STEEL, 56, 2)),
      marker(STEEL, 1, 'reticle'),
    ],
    summon(drawing, spot) {
      const { painter, nowMs, calm } = drawing;
      painter.shadow(spot, 18);
      const body = {
        ...spot,
        size: 28,
        rotation: 0.1 * sway(drawing, 420),
        wide: 1 + 0.08 * sway(drawing, 170),
      };
      painter.sprite('tornado', { ...body, alpha: 0.88, pivot: FEET, depth: spot.y + 0.5 });
      for (let leaf = 0; leaf < 3; leaf++) {
        const angle = (calm ? 0 : nowMs / 130) + leaf * 2.1;
        const orbit = { x: spot.x + (9 + leaf * 3) * Math.cos(angle), y: spot.y + 4 * Math.sin(angle) };
        painter.sprite('chip4', { ...orbit, z: 5 + leaf * 7, size: 3, rotation: angle, tint: STEEL });
      }
    },
  },
} satisfies Record<string, Show>;
