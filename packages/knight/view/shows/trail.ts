import { easeBackOut } from 'd3-ease';
import { BROWN, FROST, INK, ORANGE, STEEL, WHITE, YELLOW } from '../palette.ts';
import type { Show } from '../show.ts';
import {
  at,
  blast,
  burst,
  cameo,
  fumes,
  later,
  marker,
  quake,
  rattle,
  rings,
  slash,
  sparks,
  wait,
} from './acts.ts';

const snips = [0.5, 1, 0.5, 1].map((wide) => ({ ms: 60, wide }));

export const trail = {
  mousetrap: {
    fired: [
      cameo(
        { z: 4, size: 16 },
        { ms: 80, z: 18, size: 30, rotation: -0.6 },
        { ms: 260, z: 8, rotation: 0.3, ease: easeBackOut },
      ),
      wait(80),
      burst({ count: 6, tints: [BROWN, STEEL, YELLOW], force: 1.2 }),
      quake(2),
    ],
  },
  honey: {
    fired: [
      marker(ORANGE, 1, 'disc'),
      cameo({ z: 20, size: 14 }, { ms: 160, x: 12, z: 30, size: 21, rotation: -1.9 }, { ms: 380 }),
      later(140, burst({ count: 8, sprite: 'disc', tints: [YELLOW, ORANGE], size: 4.5, force: 0.5 })),
    ],
  },
  bomb: {
    kills: 'blast',
    fired: [
      at('source', cameo({ size: 16 }, { ms: 110, size: 34 })),
      wait(110),
      blast(INK),
      at('source', fumes('puff', 6, INK)),
    ],
  },
  'ice-skate': {
    fired: [
      cameo({ x: -24, z: 6, size: 19, rotation: -0.2 }, { ms: 300, x: 24, rotation: 0.2 }),
      slash(0, FROST),
      sparks('flake', 5, FROST, 17),
      marker(FROST),
    ],
  },
  scissors: {
    kills: 'blade',
    fired: [
      cameo({ z: 28, size: 26 }, ...snips, { ms: 120 }),
      wait(60),
      slash(0.5),
      slash(-0.5),
      burst({ count: 5, tints: [WHITE] }),
    ],
  },
  candle: {
    fired: [
      cameo({ x: 11, z: 6, size: 0 }, { ms: 150, z: 13, size: 17, ease: easeBackOut }, ...rattle(0.08, 70)),
      rings(YELLOW, 36),
    ],
  },
} satisfies Record<string, Show>;
