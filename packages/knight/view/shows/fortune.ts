import { easeBackOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { clamp01 } from 'hoofbeat/view';
import { TUNING } from '../../rules/tuning.ts';
import { ceiling } from '../flourishes.ts';
import { GREEN, INK, WHITE, YELLOW } from '../palette.ts';
import type { Show } from '../show.ts';
import { FEET, sway } from '../visuals.ts';
import { burst, cameo, emblem, fumes, later, marker, projectile, rings, sparks } from './acts.ts';

const METER_WIDTH = 18;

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
    aura({ painter, scene }, _, __, trailing) {
      const { count, endsMs } = scene.combo;
      if (count === 0) return;
      const left = clamp01((endsMs - scene.timeMs) / TUNING.comboMs);
      const [x, y] = [trailing.x - METER_WIDTH / 2, trailing.y + 7];
      const bar = { x, y, size: METER_WIDTH, pivot: { x: 0, y: 0.5 }, depth: Depth.air };
      painter.sprite('tile', { ...bar, x: x - 1, size: METER_WIDTH + 2, tall: 0.26, tint: INK });
      painter.sprite('tile', { ...bar, wide: left, tall: 0.18, tint: count > 1 ? YELLOW : WHITE });
      painter.sprite('coffee', { x: x - 5, y, size: 11, depth: Depth.air });
      if (count > 1) painter.label(`${count}`, { x: x + METER_WIDTH + 6, y, size: 10, tint: YELLOW });
    },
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
