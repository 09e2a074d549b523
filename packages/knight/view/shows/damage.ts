import { easeBackOut, easeQuadIn } from 'd3-ease';
import {
  BLUE,
  BROWN,
  CONFETTI,
  FROST,
  GREEN,
  INK,
  ORANGE,
  PURPLE,
  RED,
  STEEL,
  STONE,
  TEAL,
  WHITE,
  YELLOW,
} from '../palette.ts';
import type { Act, Show } from '../show.ts';
import { FEET } from '../visuals.ts';
import {
  bolt,
  burst,
  cameo,
  emblem,
  fumes,
  label,
  later,
  marker,
  plunge,
  quake,
  rattle,
  rings,
  slash,
  sparks,
  throb,
} from './acts.ts';

// These ride on a hit that is already landing, so none of them holds it up.

const doubled = label('×2', YELLOW);

/** One row of teeth, from above (1) or below (-1). */
const jaw = (side: number): Act[] =>
  [-8, 0, 8].map((x) =>
    cameo(
      { x, z: 11 + side * 20, size: 11, tall: side },
      { ms: 110, z: 11 + side * 5, ease: easeQuadIn },
      { ms: 300, z: 11 + side * 16 },
    ),
  );

export const damage = {
  sword: { fired: [slash(0.8), later(60, slash(-0.8)), emblem()] },
  trident: {
    fired: [
      cameo(
        { x: 34, z: 40, size: 26, rotation: Math.PI + 0.8 },
        { ms: 80, x: 12, z: 18, ease: easeQuadIn },
        { ms: 380, x: 21, z: 26 },
      ),
      later(80, sparks('droplet', 6), rings(BLUE)),
    ],
  },
  hammer: {
    fired: [
      cameo(
        { x: 25, z: 12, size: 28, rotation: 1.2, pivot: { x: 0.9, y: 0.9 } },
        { ms: 80, rotation: -0.65, ease: easeQuadIn },
        { ms: 400, rotation: 0.45, ease: easeBackOut },
      ),
      later(80, rings(WHITE, 60), burst({ count: 6, tints: [STEEL] }), quake(3), doubled),
    ],
  },
  tooth: { fired: [...jaw(1), ...jaw(-1), marker(RED), emblem()] },
  steam: { fired: [emblem(...rattle(0.15, 45)), fumes('puff', 7)] },
  'ice-cube': { fired: [emblem(), burst({ count: 7, size: 8, force: 1.3 }), rings(FROST), doubled] },
  gi: {
    fired: [
      cameo(
        { x: 26, z: 22, rotation: 0.7 },
        { ms: 90, x: 14, z: 18, rotation: -0.5 },
        { ms: 380, x: 18, z: 24, rotation: 0 },
      ),
      slash(Math.PI / 2, RED),
      doubled,
    ],
  },
  thunderbolt: { fired: [emblem(), bolt(BLUE, 44), sparks('star', 5)] },
  'golden-heart': { fired: [emblem(...throb(30)), fumes('golden-heart', 6), rings(YELLOW, 60, 2)] },
  banner: {
    fired: [
      cameo(
        { x: 13, z: 26, size: 25, pivot: { x: 0.2, y: 1 } },
        { ms: 90, z: 0, ease: easeQuadIn },
        ...rattle(0.25, 80),
      ),
      later(90, rings(RED)),
    ],
  },
  pillar: {
    fired: [
      cameo(
        { x: 17, z: 0, size: 24, tall: 0, pivot: FEET },
        { ms: 160, tall: 1.1, ease: easeBackOut },
        { ms: 380, tall: 1 },
      ),
      burst({ count: 6, tints: STONE }),
      quake(2),
    ],
  },
  collection: {
    fired: [
      cameo({ sprite: 'frame', size: 50, tint: BROWN }, { ms: 120, size: 30 }, { ms: 320 }),
      emblem(),
      burst({ count: 6, tints: CONFETTI }),
    ],
  },
  package: {
    fired: [plunge(21, 6, { x: 20 }), later(110, burst({ count: 7, tints: [BROWN, ORANGE, STEEL] }))],
  },
  opal: {
    fired: [marker(WHITE), emblem({ ms: 150, wide: -1 }, { ms: 150, wide: 1 }), sparks('spark', 7, FROST)],
  },
  'new-moon': {
    fired: [
      marker(INK),
      cameo({ x: -16, z: 18, size: 8 }, { ms: 420, x: 17, z: 22, size: 20, arc: 12 }, { ms: 120 }),
      rings(PURPLE),
    ],
  },
  compass: {
    fired: [
      emblem({ ms: 340, rotation: 2 * Math.PI + 0.8, ease: easeBackOut }),
      ...[0, 80, 160].map((delayMs) =>
        later(
          delayMs,
          cameo(
            { sprite: 'chevron', z: 0, size: 13, rotation: -Math.PI / 2, tint: YELLOW },
            { ms: 260, z: 34 },
          ),
        ),
      ),
    ],
  },
  pickaxe: {
    fired: [
      cameo(
        { x: 22, z: 10, size: 26, rotation: 1.3, pivot: { x: 0.85, y: 0.9 } },
        { ms: 70, rotation: -0.5, ease: easeQuadIn },
        ...rattle(0.12, 55),
      ),
      later(70, burst({ count: 8, tints: [STEEL, TEAL], force: 1.4 }), sparks('spark', 5, YELLOW, 18)),
    ],
  },
  scales: {
    fired: [
      emblem({ ms: 110, rotation: 0.5 }, { ms: 240, rotation: -0.45, ease: easeBackOut }),
      marker(YELLOW, 1, 'frame'),
      doubled,
    ],
  },
  battery: {
    fired: [emblem(...rattle(0.15, 40)), bolt(GREEN, 34), sparks('lightning', 5, WHITE, 18)],
    aura({ painter }, { bonus }, { x, y, z }) {
      for (let cell = 0; cell < (bonus ?? 0); cell++)
        painter.sprite('pip', { x: x + 14, y, z: z + 3 + cell * 4, size: 5, tint: GREEN });
    },
  },
} satisfies Record<string, Show>;
