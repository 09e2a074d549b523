import { easeSinInOut } from 'd3-ease';
import { between } from 'hoofbeat/view';
import { STONE_FALL_MS } from '../casings.ts';
import { FIELD } from '../layout.ts';
import { BLUE, BROWN, FROST, GREEN, PURPLE } from '../palette.ts';
import type { Act, Show } from '../show.ts';
import {
  at,
  burst,
  cameo,
  emblem,
  fumes,
  glare,
  later,
  marker,
  projectile,
  quake,
  rings,
  sparks,
} from './acts.ts';

const FLAKES = 36;

const snowfall: Act = {
  leadMs: 0,
  play({ fx }) {
    const flakes = fx.thin(FLAKES);
    for (let flake = 0; flake < flakes; flake++) {
      const [x, y] = [between(FIELD.left, FIELD.right - 14), between(FIELD.top + 36, FIELD.bottom)];
      fx.after(flake * 18, () =>
        fx.play(
          { sprite: 'flake', x, y, z: 48, size: between(7, 13), alpha: 0 },
          { ms: 750, x: x + between(4, 14), z: 0, alpha: 3, rotation: between(-2, 2), ease: easeSinInOut },
          { ms: 250, size: 0 },
        ),
      );
    }
  },
};

/** Plods across the front of the square. */
const crawl = cameo(
  { x: 15, z: 3, size: 0 },
  { ms: 120, size: 20 },
  ...[8, 1, -6].map((x) => ({ ms: 220, x, arc: 2, ease: easeSinInOut })),
);

export const tempo = {
  snow: { primed: [snowfall], fired: [glare(FROST, 0.35), sparks('flake', 4, FROST, 17), marker(FROST)] },
  rock: { fired: [at('source', emblem()), later(STONE_FALL_MS, quake(4))] },
  'water-gun': {
    fired: [
      at('source', emblem({ ms: 60, x: 22, rotation: 0.4 }, { ms: 200, x: 17, rotation: 0 })),
      projectile({ ms: 240, sprite: 'droplet', size: 13, points: Math.PI / 2, arc: 10, trail: 4 }),
      burst({ count: 7, sprite: 'droplet', size: 6 }),
      rings(BLUE, 44),
    ],
  },
  snail: {
    fired: [
      crawl,
      marker(GREEN),
      later(150, burst({ count: 6, sprite: 'disc', tints: [GREEN], size: 4, force: 0.6 })),
    ],
  },
  turtle: { fired: [crawl, rings(GREEN, 46, 2)] },
  lasso: {
    fired: [
      cameo(
        { sprite: 'ring', z: 30, size: 44, tall: 0.45, tint: BROWN },
        { ms: 160, z: 8, size: 36 },
        { ms: 120, size: 20 },
        { ms: 380 },
      ),
      emblem({ ms: 340, rotation: 2 * Math.PI }),
    ],
  },
  mushroom: {
    fired: [emblem({ ms: 120, size: 28 }, { ms: 320, size: 13 }), fumes('puff', 6, PURPLE), marker(PURPLE)],
  },
} satisfies Record<string, Show>;
