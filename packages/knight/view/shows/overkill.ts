import { easeBackOut, easeQuadIn, easeSinIn } from 'd3-ease';
import { FIELD } from '../layout.ts';
import { FLAME, INK, ORANGE, PINK, PURPLE, RED, STEEL, WHITE } from '../palette.ts';
import type { Act, Show } from '../show.ts';
import { FEET } from '../visuals.ts';
import {
  at,
  burst,
  cameo,
  emblem,
  fumes,
  lane,
  later,
  marker,
  projectile,
  quake,
  rattle,
  rings,
  slash,
  sparks,
  throb,
} from './acts.ts';

const ROLL_MS_PER_UNIT = 2;

/** A ball for each way that has pins, rolling to the end of the column. */
const bowl: Act = {
  leadMs: 0,
  play({ fx }, { from, targets }) {
    for (const y of new Set(targets.map((pin) => (pin.y < from.y ? FIELD.top + 10 : FIELD.bottom))))
      fx.play(
        { sprite: 'ball', ...from, z: 8, size: 17, shadow: true },
        { ms: Math.abs(y - from.y) * ROLL_MS_PER_UNIT, y, rotation: 9, ease: easeSinIn },
        { ms: 120, size: 0 },
      );
  },
};

/** Coins fall into the slot on its back. */
const deposit = [0, 110].map((delayMs) =>
  later(
    delayMs,
    cameo({ sprite: 'coin', x: 19, z: 44, size: 10 }, { ms: 200, z: 22, wide: 0.3, ease: easeQuadIn }),
  ),
);

export const overkill = {
  axe: {
    kills: 'blade',
    fired: [
      projectile({ ms: 230, size: 23, spin: -3 * Math.PI, arc: 14, trail: 2 }),
      slash(1.9, ORANGE),
      quake(1.5),
    ],
  },
  'bowling-ball': {
    fired: [
      at('source', lane(WHITE), emblem()),
      bowl,
      later(200, burst({ count: 5, tints: [WHITE, RED], force: 1.4 })),
    ],
    reachMs: (target, from) => Math.abs(target.y - from.y) * ROLL_MS_PER_UNIT * 1.2,
  },
  volcano: {
    kills: 'flame',
    fired: [
      at(
        'source',
        marker(ORANGE, 3),
        cameo(
          { z: 12, size: 44, tall: 0, pivot: FEET, behind: true },
          { ms: 130, tall: 1.1, ease: easeBackOut },
          ...rattle(0.06, 70),
        ),
        burst({ count: 10, tints: [...FLAME, INK], force: 1.4 }),
      ),
      projectile({ ms: 260, sprite: 'fire', size: 14, arc: 34, trail: 1 }),
      marker(RED, 1, 'disc'),
      quake(3),
    ],
  },
  'piggy-bank': {
    fired: [
      cameo(
        { x: 0, z: 20, size: 0, behind: true },
        { ms: 150, x: 19, size: 21, ease: easeBackOut },
        ...throb(25),
      ),
      ...deposit,
      rings(PINK),
    ],
  },
  vampire: {
    fired: [emblem(...throb(28)), fumes('droplet', 6, RED), rings(PURPLE, 70, 2)],
  },
  bow: {
    fired: [
      emblem({ ms: 70, wide: 0.6 }, { ms: 200, wide: 1, ease: easeBackOut.overshoot(5) }),
      cameo(
        { sprite: 'arrow', x: 26, z: 26, size: 22, rotation: 2.6 },
        { ms: 70, x: 6, z: 14, ease: easeQuadIn },
        { ms: 320 },
      ),
      later(70, sparks('spark', 4, STEEL, 16)),
    ],
    aura({ painter }, { bonus }, { x, y, z }) {
      for (let arrow = 0; arrow < (bonus ?? 0); arrow++)
        painter.sprite('arrow', {
          x: x - 12,
          y,
          z: z + 12,
          size: 13,
          rotation: -1.5 - arrow * 0.3,
          pivot: { x: 0, y: 0.5 },
        });
    },
  },
} satisfies Record<string, Show>;
