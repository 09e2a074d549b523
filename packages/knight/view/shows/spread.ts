import { easeBackOut, easeQuadIn, easeSinInOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { KILLS } from '../kills.ts';
import { FIELD, FOOTING, MIDDLE } from '../layout.ts';
import { sizeOf, spriteOf } from '../looks.ts';
import { onTile } from '../markers.ts';
import { BLUE, BROWN, FROST, INK, ORANGE, PINK, RED, STEEL, WHITE, YELLOW } from '../palette.ts';
import type { Act, Show } from '../show.ts';
import { beatProgress, CHEST, sway } from '../visuals.ts';
import {
  at,
  blast,
  bolt,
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

const DIVE_MS = 380;
const DIVE_DISTANCE = 110;

const COMET_SHARDS = { count: 5, size: 8, force: 1.9, radius: 5, wild: true } as const;

const [OUT_MS, BACK_MS] = [200, 280];

/** To the farther edge, across to the other, and back to the hand. */
const sweepRow: Act = {
  leadMs: 0,
  play({ fx }, { from }) {
    const edges = [FIELD.left + 8, FIELD.right - 8];
    const [far, near] = from.x > MIDDLE.x ? edges : edges.reverse();
    fx.play(
      { sprite: 'tile', ...onTile({ x: MIDDLE.x, y: from.y - FOOTING }, 240, ORANGE, 0.45), tall: 0.11 },
      { ms: 700, alpha: 0, ease: easeQuadIn },
    );
    for (const ghost of [0, 1, 2])
      fx.after(ghost * 25, () =>
        fx.play(
          { sprite: 'boomerang', ...from, z: CHEST + 4, size: 28, alpha: 0.45 ** ghost, shadow: ghost === 0 },
          { ms: OUT_MS, x: far, rotation: 7 },
          { ms: BACK_MS, x: near, rotation: 16, ease: easeSinInOut },
          { ms: 180, x: from.x, rotation: 21, size: 12, ease: easeQuadIn },
        ),
      );
  },
};

export const spread = {
  link: { fired: [tether('link', 11, 13, -Math.PI / 4), marker(BLUE)] },
  chains: { fired: [tether('chains', 13, 15, Math.PI / 2), marker(BLUE), sparks('spark', 5, STEEL)] },
  lightning: {
    kills: 'bolt',
    fired: [marker(YELLOW), wait(70), bolt(YELLOW, 220), sparks('lightning', 5), glare(WHITE, 0.2), quake(2)],
  },
  boom: { kills: 'blast', fired: [blast(ORANGE), wait(60)] },
  magnet: {
    fired: [
      at('source', emblem(...rattle(0.25, 50))),
      tether('slash', 11, 21, -Math.PI / 2, FROST),
      rings(BLUE, 40),
      wait(160),
    ],
    takes({ fx, hero }, piece, spot) {
      const body = { sprite: spriteOf(piece), ...spot, z: CHEST, size: sizeOf(piece), shadow: true };
      const { spot: knight } = hero;
      fx.play(body, { ms: 240, ...knight, size: 15, rotation: 3, ease: easeQuadIn });
      fx.after(240, () => KILLS.magnet(fx, piece, knight));
    },
  },
  dart: {
    kills: 'blade',
    fired: [
      cameo(
        { size: 0, z: 14, behind: true },
        { ms: 140, size: 36, ease: easeBackOut },
        { ms: 120 },
        ...rattle(0.15, 50),
      ),
      projectile({ ms: 240, sprite: 'arrow', size: 17, points: 0, tint: PINK, trail: 1 }),
      rings(RED, 46, 2),
    ],
  },
  dagger: {
    kills: 'blade',
    fired: [
      projectile({ ms: 220, size: 26, points: (3 * Math.PI) / 4, trail: 3 }),
      burst({ count: 1, size: 16, force: 0.7 }),
    ],
  },
  boomerang: {
    kills: 'blade',
    fired: [sweepRow],
    reachMs(target, from) {
      const isOnWayOut = target.x < from.x === from.x > MIDDLE.x;
      return isOnWayOut ? Math.abs(target.x - from.x) * 0.7 : OUT_MS + BACK_MS * 0.7;
    },
  },
  dynamite: {
    kills: 'blast',
    fired: [
      at(
        'source',
        cameo({ size: 22, z: 24 }, ...rattle(0.3, 24).map((step) => ({ ...step, size: 32 }))),
        fumes('spark', 3, YELLOW),
      ),
      wait(170),
      blast(RED),
      at('source', burst({ count: 4 })),
    ],
  },
  fire: {
    kills: 'flame',
    fired: [
      at('source', cameo({ size: 22 }, { ms: 130, size: 34, z: 16 })),
      marker(ORANGE),
      fumes('fire', 6),
    ],
  },
  comet: {
    primed: [rings(RED, 46)],
    fired: [
      cameo({ size: 30, wide: 1.3, tall: 0.6, z: 5 }, { ms: 60, alpha: 0 }),
      marker(INK, 1, 'disc'),
      rings(BLUE, 110),
      ...[BLUE, WHITE, BROWN].map((tint) => burst({ ...COMET_SHARDS, tints: [tint] })),
      burst({ ...COMET_SHARDS, tints: [YELLOW], coldTint: RED }),
      quake(8),
    ],
    // The dive fills the end of the beat before, so that it lands just as the rules say.
    summon(drawing, spot) {
      const { painter, scene } = drawing;
      const { nextMs } = scene.beat;
      const floor = { x: spot.x, y: spot.y - FOOTING / 2 };
      const nearness = beatProgress(scene);
      painter.sprite('disc', onTile(floor, 10 + 22 * nearness, INK, 0.25 + 0.35 * nearness));
      painter.sprite('reticle', {
        ...onTile(floor, 36 + 2 * sway(drawing, 300), RED),
        depth: Depth.shadow + 3,
      });
      const dive = 1 - (nextMs - scene.timeMs) / DIVE_MS;
      if (dive < 0 || scene.phase !== 'playing') return;
      const away = DIVE_DISTANCE * (1 - dive ** 1.5);
      const head = { x: spot.x - away, y: spot.y, z: CHEST + away, pivot: { x: 0.25, y: 0.75 } };
      painter.sprite('comet', { ...head, size: 42, wide: -1, alpha: dive * 5, depth: Depth.air });
    },
  },
} satisfies Record<string, Show>;
