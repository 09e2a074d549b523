import { easeBackOut, easeSinInOut } from 'd3-ease';
import { between } from 'hoofbeat/view';
import { ripple, scatter } from '../flourishes.ts';
import { MIDDLE } from '../layout.ts';
import { BLUE, CONFETTI, GREEN, PURPLE, RED, WHITE, YELLOW } from '../palette.ts';
import type { Act, Show } from '../show.ts';
import {
  at,
  burst,
  cameo,
  each,
  emblem,
  fumes,
  label,
  later,
  rattle,
  rings,
  slash,
  sparks,
  throb,
} from './acts.ts';

const fireworks: Act = {
  leadMs: 0,
  play({ fx }) {
    for (const [index, tint] of CONFETTI.entries())
      fx.after(index * 80, () => {
        const spot = { x: MIDDLE.x + (index - 2) * 42, y: MIDDLE.y + between(-65, 45) };
        scatter(fx, spot, 'spark', 12, tint, 32);
        scatter(fx, spot, 'disc', 6, WHITE, 14);
        ripple(fx, spot, tint, 70);
      });
  },
};

/** Beads that click across, one after another. */
const beads = [RED, GREEN, BLUE].map((tint, bead) =>
  later(
    bead * 90,
    cameo(
      { sprite: 'pip', x: -20, z: 32, size: 8, tint },
      { ms: 160, x: 2 - bead * 6, ease: easeBackOut },
      { ms: 330 - bead * 90 },
    ),
  ),
);

/** A dotted thread that winds up round the knight. */
const wind = each((fx, { x, y }) => {
  for (let stitch = 0; stitch < 22; stitch++) {
    const place = {
      x: x + 15 * Math.cos(stitch * 0.55),
      y: y + 5 * Math.sin(stitch * 0.55),
      z: stitch * 1.1,
    };
    fx.after(stitch * 14, () =>
      fx.play(
        { sprite: 'pip', ...place, size: 5, tint: PURPLE, depth: place.y + 1 },
        { ms: 300 },
        { ms: 120, size: 0 },
      ),
    );
  }
});

export const trigger = {
  'old-clock': {
    fired: [
      emblem(...rattle(0.25, 50)),
      cameo(
        { sprite: 'reticle', size: 40, tint: YELLOW, alpha: 0.8 },
        { ms: 480, rotation: Math.PI, size: 32, alpha: 0, ease: easeSinInOut },
      ),
    ],
  },
  abacus: { fired: [emblem(), ...beads] },
  oni: { fired: [emblem(...throb(30)), rings(RED, 70, 2), fumes('fire', 5)] },
  thread: { fired: [emblem({ ms: 150, wide: -1 }, { ms: 150, wide: 1 }), wind] },
  fencer: {
    fired: [
      cameo({ x: 34, size: 26 }, { ms: 90, x: 17 }, { ms: 90, x: 24 }, { ms: 80, x: 16 }, { ms: 200, x: 24 }),
      later(80, slash(0), label('+1', BLUE)),
    ],
  },
  horn: {
    fired: [
      emblem({ ms: 140, size: 34, rotation: -0.3 }, ...rattle(0.12)),
      rings(YELLOW, 200, 3),
      sparks('note', 7, WHITE, 36),
    ],
  },
  'slot-machine': {
    fired: [
      emblem(...[0, 1, 0, 1].map((tall) => ({ ms: 55, tall })), { ms: 160, size: 29, ease: easeBackOut }),
      later(300, burst({ count: 8, sprite: 'coin' }), label('×2', YELLOW)),
    ],
  },
  'loaded-dice': {
    fired: [
      cameo(
        { x: -14, z: 14, size: 18 },
        { ms: 260, x: 12, z: 6, arc: 22, rotation: 5 },
        { ms: 180, x: 20, arc: 6, rotation: 2 * Math.PI },
        { ms: 240 },
      ),
      later(420, sparks('spark', 6, YELLOW)),
    ],
  },
  conductor: { fired: [emblem(...rattle(0.3, 100)), fumes('note', 7), rings(BLUE, 90)] },
  finale: {
    fired: [
      at('middle', cameo({ size: 0 }, { ms: 200, size: 40, ease: easeBackOut }, { ms: 300 })),
      fireworks,
    ],
  },
} satisfies Record<string, Show>;
