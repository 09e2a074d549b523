import { easeBackOut, easeQuadIn } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { RED, YELLOW } from '../palette.ts';
import type { Show } from '../show.ts';
import { cameo, emblem, fumes, label, later, quake, rattle, rings, wait } from './acts.ts';

const drumbeat = [
  { ms: 50, wide: 1.35, tall: 0.7 },
  { ms: 130, wide: 1, tall: 1 },
];

export const strike = {
  web: {
    fired: [
      cameo(
        { sprite: 'strands', size: 6, rotation: -1, depth: Depth.air - 1 },
        { ms: 200, size: 36, rotation: 0, ease: easeBackOut },
        { ms: 650, alpha: 0.6 },
      ),
      emblem(),
    ],
  },
  drum: {
    fired: [
      emblem(...drumbeat, ...drumbeat),
      rings(RED, 64, 2),
      fumes('note', 3),
      label('×2', YELLOW),
      quake(2.5),
    ],
  },
  paddle: {
    fired: [
      cameo(
        { x: 22, z: 8, size: 24, rotation: 1.2, pivot: { x: 0.8, y: 0.9 } },
        { ms: 80, rotation: -0.5, ease: easeQuadIn },
        { ms: 260, rotation: 0.3 },
      ),
      later(80, cameo({ sprite: 'pip', size: 7, z: 18 }, { ms: 380, x: -30, z: 8, arc: 16 })),
    ],
  },
  bell: {
    primed: [cameo({ z: 30, size: 0 }, { ms: 160, size: 14, ease: easeBackOut }, { ms: 500 })],
    fired: [
      cameo({ z: 34, size: 24, pivot: { x: 0.5, y: 0.1 } }, ...rattle(0.6, 85)),
      wait(90),
      rings(YELLOW, 60, 3),
    ],
  },
} satisfies Record<string, Show>;
