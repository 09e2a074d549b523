import { easeBackOut, easeSinInOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { clamp01 } from 'hoofbeat/view';
import { TUNING } from '../../rules/tuning.ts';
import { FLAME, FROST, INK, ORANGE, PURPLE, RED, WHITE, YELLOW } from '../palette.ts';
import type { Show } from '../show.ts';
import {
  at,
  burst,
  cameo,
  emblem,
  fumes,
  glare,
  marker,
  projectile,
  quake,
  rattle,
  rings,
  sparks,
  tether,
  wait,
} from './acts.ts';

const METER_WIDTH = 18;

/** The running combo and the time that it has left, under the knight. Every item that has it draws the same one. */
export const comboMeter: Show['aura'] = ({ painter, scene }, { id }, _, trailing) => {
  const { count, endsMs } = scene.combo;
  if (count === 0) return;
  const left = clamp01((endsMs - scene.timeMs) / TUNING.comboMs);
  const [x, y] = [trailing.x - METER_WIDTH / 2, trailing.y + 7];
  const bar = { x, y, size: METER_WIDTH, pivot: { x: 0, y: 0.5 }, depth: Depth.air };
  painter.sprite('tile', { ...bar, x: x - 1, size: METER_WIDTH + 2, tall: 0.26, tint: INK });
  painter.sprite('tile', { ...bar, wide: left, tall: 0.18, tint: count > 1 ? YELLOW : WHITE });
  if (id === 'coffee') painter.sprite(id, { x: x - 5, y, size: 11, depth: Depth.air });
  if (count > 1) painter.label(`${count}`, { x: x + METER_WIDTH + 6, y, size: 10, tint: YELLOW });
};

export const combo = {
  hourglass: {
    fired: [
      emblem({ ms: 380, rotation: Math.PI, ease: easeSinInOut }),
      burst({ count: 8, sprite: 'disc', tints: [YELLOW], size: 2.5, force: 0.6 }),
    ],
    aura: comboMeter,
  },
  chili: { fired: [emblem(...rattle(0.4, 45)), fumes('fire', 4), marker(RED, 1, 'disc')], aura: comboMeter },
  sparkler: {
    kills: 'bolt',
    fired: [
      at('source', emblem(), sparks('spark', 8, YELLOW, 26)),
      tether('spark', 8, 9, 0, YELLOW),
      wait(130),
      sparks('spark', 10, WHITE, 24),
    ],
    aura: comboMeter,
  },
  stopwatch: {
    fired: [
      at(
        'middle',
        cameo(
          { size: 20, alpha: 0 },
          { ms: 140, size: 54, alpha: 0.9, ease: easeBackOut },
          { ms: 60, tall: 0.85 },
          { ms: 220, tall: 1, alpha: 0 },
        ),
        rings(FROST, 240, 2),
      ),
      glare(FROST, 0.25),
      marker(FROST, 1, 'frame'),
    ],
    aura: comboMeter,
  },
  rocket: {
    kills: 'blast',
    primed: [
      cameo(
        { x: -15, z: 12, size: 8, rotation: -Math.PI / 4 },
        { ms: 140, z: 20, size: 15, ease: easeBackOut },
        { ms: 160 },
      ),
    ],
    fired: [
      at('source', sparks('puff', 6, WHITE, 15)),
      tether('puff', 10, 8),
      projectile({ ms: 260, size: 25, points: -Math.PI / 4 }),
      cameo({ sprite: 'boom', size: 16 }, { ms: 140, size: 44, ease: easeBackOut }),
      burst({ count: 10, tints: FLAME, force: 1.5 }),
      rings(ORANGE, 70),
      quake(3),
    ],
    aura: comboMeter,
  },
  guitar: {
    fired: [emblem(...rattle(0.22, 50)), sparks('note', 5, WHITE, 26), rings(PURPLE, 56, 2)],
    aura: comboMeter,
  },
} satisfies Record<string, Show>;
