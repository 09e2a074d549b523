import { easeBackOut, easeQuadIn, easeSinInOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { clamp01, hump } from 'hoofbeat/view';
import { dust, impact, ripple, scatter } from '../flourishes.ts';
import { FOOTING, stripUnder } from '../layout.ts';
import { sizeOf, spriteOf, tintOf } from '../looks.ts';
import { BLUE, BROWN, INK, PINK, WHITE, YELLOW } from '../palette.ts';
import type { PieceSprite } from '../piece-sprites.ts';
import type { Act, Show } from '../show.ts';
import { CHEST, FEET, sway } from '../visuals.ts';
import { at, burst, cameo, emblem, fumes, glare, later, quake, rings, sparks, throb, wait } from './acts.ts';

const BARRICADE_HOP_MS = 240;

/** The pawns that have run into the Barricade before. */
const leaning = new WeakSet<PieceSprite>();

const bump: Act = {
  leadMs: 0,
  play({ fx, sprites }, { targets: [target] }) {
    const sprite = target && sprites.standingAt(target);
    if (!sprite) return;
    sprites.jolt(sprite, { x: 0, y: leaning.has(sprite) ? 3 : 7 });
    if (leaning.has(sprite)) return;
    leaning.add(sprite);
    fx.shatter(stripUnder(target), { count: 9, tints: [YELLOW, INK, WHITE], lean: { x: 0, y: -25 } });
    impact(fx, stripUnder(target), WHITE, 22);
    fx.camera.shake(1.5);
  },
};

const falseDeath: Act = {
  leadMs: 400,
  play({ fx, hero }, { from }) {
    hero.shatter(fx);
    hero.holds++;
    fx.camera.slowMotion(0.4, 1000);
    fx.camera.zoomOn(from, 1.35, 1000);
    fx.after(400, () => hero.holds--);
  },
};

export const life = {
  heart: { fired: [emblem(...throb()), fumes('heart', 6)] },
  'growing-heart': {
    fired: [
      cameo(
        { size: 6, z: 30 },
        ...[16, 24, 34].map((size) => ({ ms: 190, size, ease: easeBackOut.overshoot(4) })),
      ),
      rings(PINK, 60, 3),
    ],
  },
  meat: {
    fired: [
      emblem(
        ...[16, 12, 8].flatMap((size) => [
          { ms: 70, x: 10, rotation: -0.5 },
          { ms: 90, x: 17, rotation: 0, size: size + 4 },
        ]),
      ),
      later(240, burst({ count: 6, tints: [BROWN, PINK], force: 0.6 }), fumes('heart', 4)),
    ],
  },
  shield: {
    fired: [
      cameo({ size: 14, y: 9 }, { ms: 90, size: 36, ease: easeBackOut }, { ms: 400, size: 27 }),
      rings(BLUE, 70, 2),
      quake(2.5),
    ],
    primed: [emblem(), rings(BLUE, 44)],
    takes({ fx }, piece, spot) {
      fx.shatter(spot, { count: 1, sprite: spriteOf(piece), size: 18, force: 1.3, lean: { x: 0, y: -70 } });
      fx.shatter(spot, { count: 9, tints: [BLUE, WHITE, tintOf(piece)] });
    },
    aura({ painter }, { spent }, { x, y, z }) {
      if (!spent)
        painter.sprite('shield', { x: x - 10, y: y + 1.5, z: z + 5, size: 10, depth: y + 2 + z * 2 });
    },
  },
  helmet: {
    fired: [
      cameo(
        { z: 23, size: 20, tall: 0.6, wide: 1.3 },
        { ms: 260, tall: 1, wide: 1, ease: easeBackOut.overshoot(4) },
      ),
      sparks('spark', 6, YELLOW),
      quake(2),
    ],
    takes({ fx }, _, spot) {
      fx.after(300, () => fx.shatter(spot, { count: 1, sprite: 'helmet', size: 19 }));
      fx.shatter(spot, { count: 4, sprite: 'helmet', size: 8 });
      fx.shatter(spot, { count: 4, sprite: 'skull', size: 8 });
    },
  },
  broom: {
    fired: [
      cameo(
        { x: 3, z: 31, size: 26, rotation: -1.9, pivot: { x: 0.95, y: 0.05 } },
        { ms: 60, rotation: -2.1 },
        { ms: 260, rotation: 0, ease: easeBackOut.overshoot(2.5) },
        { ms: 100 },
      ),
      wait(130),
      sparks('puff', 6, WHITE, 15),
      wait(90),
    ],
  },
  hole: {
    fired: [
      at(
        'strip',
        cameo(
          { sprite: 'pit', z: FOOTING, size: 0, depth: Depth.floor + 1 },
          { ms: 130, size: 22, ease: easeBackOut },
          { ms: 620 },
        ),
      ),
    ],
    takes({ fx }, piece, spot) {
      const pit = stripUnder(spot);
      fx.play(
        { sprite: spriteOf(piece), ...spot, size: sizeOf(piece), pivot: FEET },
        { ms: 260, y: pit.y + 1, arc: 14, size: 18, ease: easeSinInOut },
        { ms: 300, y: pit.y + 5, size: 0, rotation: 1.2, tall: 0.7, ease: easeQuadIn },
      );
      fx.after(560, () => dust(fx, pit));
    },
  },
  barricade: {
    fired: [bump],
    summon({ painter, scene }, spot, { movedMs, armed }) {
      const ground = { x: spot.x, y: stripUnder(spot).y + 6 };
      const z = 9 * hump(clamp01((scene.timeMs - movedMs) / BARRICADE_HOP_MS));
      const recoil = armed ? 1 - clamp01((scene.timeMs - scene.beat.lastMs) / 220) : 0;
      painter.shadow(ground, 26);
      painter.sprite('barricade', {
        ...ground,
        z,
        size: 24,
        tall: 1 - 0.2 * recoil,
        wide: 1 + 0.1 * recoil,
        pivot: FEET,
      });
    },
  },
  'guardian-angel': {
    fired: [
      at(
        'source',
        cameo({ z: 70, size: 34, alpha: 0 }, { ms: 400, z: 30, alpha: 1 }, { ms: 450, z: 38, size: 40 }),
        cameo(
          { sprite: 'rays', z: 26, size: 20, tint: YELLOW, depth: Depth.air - 1 },
          { ms: 850, size: 110, rotation: 2, alpha: 0.4 },
        ),
      ),
      falseDeath,
      at('source', rings(YELLOW, 300, 3), fumes('spark', 8, YELLOW)),
      glare(WHITE, 0.7),
    ],
    takes({ fx }, piece, spot) {
      fx.play(
        { sprite: spriteOf(piece), ...spot, z: CHEST, size: 22 },
        { ms: 600, z: 36, wide: 0.4, alpha: 0 },
      );
      scatter(fx, spot, 'spark', 4, YELLOW, 14);
      ripple(fx, spot, WHITE, 34);
    },
    aura(drawing, { spent }, { x, y, z }) {
      const halo = { x, y, z: z + 28 + sway(drawing, 1600), size: 13, tall: 0.4, tint: YELLOW, depth: y + 2 };
      if (!spent) drawing.painter.sprite('ring', halo);
    },
  },
} satisfies Record<string, Show>;
