import { easeBackOut, easeSinInOut } from 'd3-ease';
import { BLUE, PURPLE, RED, STEEL, STONE, YELLOW } from '../palette.ts';
import type { Show } from '../show.ts';
import { FEET } from '../visuals.ts';
import {
  at,
  beam,
  burst,
  cameo,
  emblem,
  fumes,
  lane,
  later,
  marker,
  plunge,
  quake,
  rattle,
  rings,
  tether,
  wait,
} from './acts.ts';

export const guard = {
  moai: {
    fired: [
      at('source', plunge(36, 26, { behind: true })),
      wait(110),
      at('source', marker(STEEL, 3), rings(STEEL, 100)),
      burst({ count: 5, tints: STONE }),
      quake(3),
    ],
  },
  watchtower: {
    kills: 'bolt',
    fired: [
      at(
        'source',
        cameo(
          { z: 6, size: 38, tall: 0, pivot: FEET, behind: true },
          { ms: 120, tall: 1.2, ease: easeBackOut },
          { ms: 420 },
        ),
      ),
      marker(RED, 1, 'reticle'),
      wait(140),
      beam(RED, 3.5, 44),
    ],
  },
  anchor: {
    fired: [
      cameo({ x: 11, z: 36, size: 19, rotation: 0.4 }, { ms: 130, z: 3, rotation: -0.3 }, { ms: 480 }),
      later(100, rings(BLUE, 38)),
      marker(BLUE, 1, 'frame'),
    ],
  },
  meditation: {
    fired: [
      cameo({ z: 26, size: 0 }, { ms: 300, z: 36, size: 21 }, { ms: 500, z: 41, ease: easeSinInOut }),
      rings(PURPLE, 64, 3),
      later(200, fumes('coin', 3)),
    ],
  },
  'stop-sign': {
    fired: [
      lane(RED),
      wait(150),
      cameo({ y: 8, size: 44, alpha: 0 }, { ms: 110, size: 22, alpha: 1 }, ...rattle(0.15), { ms: 150 }),
      cameo({ sprite: 'tile', y: 8, size: 13, tall: 0.26, alpha: 0 }, { ms: 110, alpha: 1 }, { ms: 475 }),
      marker(RED),
    ],
  },
  joystick: {
    fired: [
      at('source', emblem(...rattle(0.45, 55))),
      tether('chevron', 13, 9, 0, YELLOW),
      marker(YELLOW, 1, 'reticle'),
    ],
  },
} satisfies Record<string, Show>;
