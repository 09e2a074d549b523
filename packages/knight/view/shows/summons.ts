import { easeBackOut, easeQuadIn, easeSinInOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { between, clamp01 } from 'hoofbeat/view';
import { ceiling } from '../flourishes.ts';
import { FIELD, FOOTING, TILE } from '../layout.ts';
import { onTile } from '../markers.ts';
import { BLUE, CONFETTI, ORANGE, STONE, WHITE, YELLOW } from '../palette.ts';
import type { Act, Show } from '../show.ts';
import { FEET, sway } from '../visuals.ts';
import {
  at,
  bolt,
  burst,
  cameo,
  each,
  emblem,
  fumes,
  glare,
  lane,
  later,
  plunge,
  quake,
  rings,
  slash,
  sparks,
  tether,
  wait,
} from './acts.ts';

const CLOUD_HEIGHT = 40;

/** The rules move it on at once, but it stays over its strike. */
const linger: Act = { leadMs: 0, play: ({ followers }, { item, from }) => followers.pin(item, from, 500) };

const SWOOP_MS_PER_UNIT = 1.7;

/** It flies down the column, and leaves fire on every square. */
const swoop = each((fx, top) => {
  const flightMs = (FIELD.bottom - top.y) * SWOOP_MS_PER_UNIT;
  fx.play(
    { sprite: 'dragon', ...top, z: 16, size: 0, shadow: true },
    { ms: 60, size: 46 },
    { ms: flightMs, y: FIELD.bottom, rotation: -0.5, ease: easeSinInOut },
    { ms: 200, z: 40, alpha: 0 },
  );
  for (let y = top.y; y < FIELD.bottom; y += TILE.height / 2)
    fx.after(60 + (y - top.y) * SWOOP_MS_PER_UNIT, () =>
      fx.play(
        { sprite: 'fire', x: top.x + between(-6, 6), y, size: 6, pivot: FEET, depth: y },
        { ms: 110, size: 20 },
        { ms: 320, z: 8, size: 0, ease: easeQuadIn },
      ),
    );
});

const springIn: Show['brings'] = ({ sprites }, sprite) =>
  sprites.enter(sprite, { wide: 0, tall: 0 }, { ms: 300, arc: 12, ease: easeBackOut });

export const summons = {
  cloud: {
    kills: 'bolt',
    primed: [
      later(
        150,
        cameo(
          { sprite: 'ring', size: 20, z: CLOUD_HEIGHT, tint: YELLOW, alpha: 2 },
          { ms: 300, size: 54, alpha: 0 },
        ),
      ),
    ],
    fired: [
      linger,
      cameo(
        { z: CLOUD_HEIGHT, size: 28, depth: Depth.air + 1 },
        { ms: 130, size: 38 },
        { ms: 250, size: 30 },
      ),
      wait(130),
      bolt(YELLOW, CLOUD_HEIGHT - 6),
      rings(YELLOW, 50),
      sparks('spark', 6, YELLOW),
      glare(WHITE, 0.15),
      quake(2),
    ],
    summon(drawing, spot, { armed }) {
      const { painter, scene } = drawing;
      const z = ceiling(spot, CLOUD_HEIGHT, 22) + 1.5 * sway(drawing, 1800);
      const flare = armed ? 1 - clamp01((scene.timeMs - scene.beat.lastMs) / 250) : 0;
      painter.shadow(spot, 26, 1.2);
      if (armed) painter.sprite('reticle', onTile({ x: spot.x, y: spot.y - FOOTING }, 22, YELLOW, 0.7));
      painter.sprite(armed ? 'cloud' : 'calm-cloud', {
        ...spot,
        z,
        size: 28 + 8 * flare,
        alpha: 0.85,
        depth: Depth.air,
      });
    },
  },
  bee: {
    fired: [tether('pip', 9, 4, 0, YELLOW), wait(170), slash(1.2, YELLOW), sparks('spark', 5, YELLOW, 16)],
    summon(drawing, spot) {
      const at = { x: spot.x + 9 + 3 * sway(drawing, 900), y: spot.y };
      const z = ceiling(spot, 27, 14) + 2 * sway(drawing, 450);
      drawing.painter.shadow(at, 9);
      drawing.painter.sprite('bee', {
        ...at,
        z,
        size: 14,
        rotation: 0.2 * sway(drawing, 130),
        depth: Depth.air,
      });
    },
  },
  dragon: {
    kills: 'flame',
    fired: [at('source', lane(ORANGE), swoop)],
    reachMs: (target, from) => 60 + (target.y - from.y) * SWOOP_MS_PER_UNIT,
  },
  egg: { fired: [burst({ count: 9, size: 7 }), sparks('puff', 5, WHITE, 14)], brings: springIn },
  chick: {
    fired: [emblem({ ms: 170, arc: 7 }, { ms: 170, arc: 7 }), sparks('puff', 7, YELLOW, 18)],
    brings: springIn,
  },
  pony: { fired: [tether('puff', 12, 7), wait(160), emblem(), rings(BLUE, 44)], brings: springIn },
  castle: {
    fired: [
      plunge(44, 22, { behind: true }),
      later(110, burst({ count: 12, tints: STONE, size: 5 }), rings(WHITE, 90), quake(3)),
    ],
  },
  crown: {
    fired: [
      cameo(
        { sprite: 'rays', size: 20, tint: YELLOW, behind: true },
        { ms: 700, size: 100, rotation: 1.5, alpha: 0.2 },
      ),
      plunge(24, 32),
      later(110, burst({ count: 14, tints: CONFETTI, force: 1.4 }), fumes('spark', 6, YELLOW)),
    ],
  },
} satisfies Record<string, Show>;
