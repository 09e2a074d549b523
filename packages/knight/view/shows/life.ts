import { easeBackOut, easeQuadIn, easeSinInOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { clamp01, hump } from 'hoofbeat/view';
import { ceiling, dust, impact } from '../flourishes.ts';
import { FOOTING, stripUnder } from '../layout.ts';
import { sizeOf, spriteOf, tintOf } from '../looks.ts';
import { BLUE, BROWN, INK, PINK, WHITE, YELLOW } from '../palette.ts';
import type { PieceSprite } from '../piece-sprites.ts';
import type { Act, Show } from '../show.ts';
import { CHEST, FEET } from '../visuals.ts';
import { at, burst, cameo, each, emblem, fumes, later, quake, rings, sparks, throb } from './acts.ts';
import { angel } from './angel.ts';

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
    fx.shatter(stripUnder(target), { count: 9, tints: [YELLOW, INK, WHITE], lean: { x: 0, y: -1 } });
    impact(fx, stripUnder(target), WHITE, 22);
    fx.camera.shake(1.5);
  },
};

const BROOM = { size: 24, raiseMs: 110, strokeMs: 50, puffMs: 90 };

/** A broom hangs from its handle over the skull, draws back, and swings through. It hits as the act ends. */
const stroke = each((fx, { x, y }) => {
  const { size, raiseMs, strokeMs, puffMs } = BROOM;
  const handle = { x: x + 3, y, z: ceiling({ x, y }, 35, 0), pivot: { x: 0.95, y: 0.05 } };
  fx.play(
    { sprite: 'broom', ...handle, size: size * 0.6, rotation: -1.3 },
    { ms: raiseMs, size, rotation: -1.75 },
    { ms: strokeMs, rotation: -0.35, ease: easeBackOut.overshoot(2) },
    { ms: 50, size: size * 1.35 },
    { ms: 90, size: 0, ease: easeQuadIn },
  );
  fx.after(puffMs, () =>
    fx.play(
      { sprite: 'dust', x: x - 12, y, z: CHEST - 3, size: 12, wide: -1 },
      { ms: 220, x: x - 22, size: 24 },
      { ms: 140, x: x - 26, alpha: 0, ease: easeQuadIn },
    ),
  );
}, BROOM.raiseMs + BROOM.strokeMs);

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
      fx.shatter(spot, { count: 1, sprite: spriteOf(piece), size: 18, force: 1.3, lean: { x: 0, y: -1 } });
      fx.shatter(spot, { count: 9, tints: [BLUE, WHITE, tintOf(piece)] });
    },
  },
  helmet: {
    fired: [
      cameo(
        { z: 29, size: 20, tall: 0.6, wide: 1.3 },
        { ms: 260, tall: 1, wide: 1, ease: easeBackOut.overshoot(4) },
      ),
      sparks('spark', 6, YELLOW),
      quake(2),
    ],
    takes({ fx }, _, spot) {
      impact(fx, spot, WHITE, 44);
      fx.after(260, () => fx.shatter(spot, { count: 1, sprite: 'helmet', size: 20, force: 1.2 }));
      fx.shatter(spot, { count: 4, sprite: 'helmet', size: 9, force: 1.4 });
      fx.shatter(spot, { count: 4, sprite: 'skull', size: 9, force: 1.4 });
    },
  },
  broom: { fired: [stroke] },
  hole: {
    fired: [
      at(
        'strip',
        cameo(
          { z: FOOTING, size: 0, tall: 1.9, depth: Depth.floor + 1 },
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
  'guardian-angel': angel,
} satisfies Record<string, Show>;
