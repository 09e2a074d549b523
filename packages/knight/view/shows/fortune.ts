import { easeBackOut } from 'd3-ease';
import { TUNING } from '../../rules/tuning.ts';
import { ceiling } from '../flourishes.ts';
import { GREEN, YELLOW } from '../palette.ts';
import type { Show } from '../show.ts';
import { FEET, sway } from '../visuals.ts';
import { burst, cameo, emblem, fumes, later, marker, projectile, rings, sparks } from './acts.ts';
import { comboMeter } from './combo.ts';

export const fortune = {
  clover: { fired: [emblem({ ms: 420, rotation: 2 * Math.PI }), sparks('clover', 6)] },
  seedling: {
    fired: [
      cameo(
        { x: 14, z: 0, size: 22, tall: 0, pivot: FEET },
        { ms: 380, tall: 1, ease: easeBackOut.overshoot(3) },
        { ms: 350 },
      ),
      marker(GREEN),
      later(150, fumes('spark', 7, YELLOW)),
    ],
  },
  coffee: {
    fired: [burst({ count: 6, sprite: 'coin', size: 8, force: 1.2 })],
    aura: comboMeter,
  },
  coin: {
    fired: [projectile({ ms: 400, size: 16, arc: 44, spin: 4 * Math.PI }), rings(YELLOW, 40)],
    brings: ({ sprites }, sprite) => sprites.enter(sprite, {}, { ms: 200, arc: 6 }),
    aura(drawing, _, knight) {
      if (drawing.scene.coinBeats === 0) return;
      const { painter, nowMs, calm } = drawing;
      for (let coin = 0; coin < drawing.scene.coinBeats; coin++) {
        const angle = (calm ? 0 : nowMs / 400) + (coin * Math.PI) / 4;
        painter.sprite('coin', {
          x: knight.x + 17 * Math.cos(angle),
          y: knight.y + 7 * Math.sin(angle),
          z: knight.z + 6,
          size: 7,
        });
      }
      const z = ceiling(knight, knight.z + 31 + sway(drawing, 500), 9);
      painter.label(`×${TUNING.coinFactor}`, { x: knight.x, y: knight.y, z, size: 9, tint: YELLOW });
    },
  },
} satisfies Record<string, Show>;
