import { easeBackOut, easeQuadIn, easeSinInOut } from 'd3-ease';
import { Depth } from 'hoofbeat/pixi';
import { between, type Point } from 'hoofbeat/view';
import { die } from '../death.ts';
import { ceiling, ripple, scatter } from '../flourishes.ts';
import { FIELD, lengthTo, spotOf } from '../layout.ts';
import { sizeOf, spriteOf } from '../looks.ts';
import { WHITE, YELLOW } from '../palette.ts';
import type { Act, Show } from '../show.ts';
import { CHEST, type Fx, sway, Top } from '../visuals.ts';

/** When each part begins, in real time from the false death. The march rests for longer than all of it. */
const AT_MS = { descent: 700, sparks: 850, revival: 1500, sweep: 1750, lastSwept: 2150, end: 2500 };
const SWEEP_MS_PER_UNIT = 1.6;
const SPARKS = 22;

function descend(fx: Fx, at: Point): void {
  const stayMs = AT_MS.end - AT_MS.descent;
  const z = ceiling(at, 40, 30);
  const shaft = { x: at.x, y: at.y + 4, size: 34, tall: (at.y + 4) / 34, pivot: { x: 0.5, y: 1 } };
  fx.play(
    { sprite: 'tile', ...shaft, wide: 0, tint: 0xfff1c2, alpha: 0.5, depth: Depth.shadow + 3 },
    { ms: 400, wide: 1 },
    { ms: 500 },
    { ms: 300, wide: 0, ease: easeQuadIn },
  );
  fx.play(
    { sprite: 'rays', ...at, z: CHEST, size: 10, tint: YELLOW, alpha: 0.8, depth: Depth.shadow + 3 },
    { ms: stayMs - 500, size: 130, rotation: 1.6, ease: easeSinInOut },
    { ms: 300, rotation: 2, alpha: 0 },
  );
  fx.play(
    { sprite: 'guardian-angel', ...at, z: z + 50, size: 30, alpha: 0 },
    { ms: 600, z, alpha: 1 },
    { ms: stayMs - 1000, z: z + 4, ease: easeSinInOut },
    { ms: 400, z: z + 40, alpha: 0, ease: easeQuadIn },
  );
}

function raiseSparks(fx: Fx, { x, y }: Point): void {
  const count = fx.thin(SPARKS);
  for (let spark = 0; spark < count; spark++)
    fx.after((spark * (AT_MS.revival - AT_MS.sparks)) / count, () =>
      fx.play(
        {
          sprite: 'spark',
          x: x + between(-30, 30),
          y: y + between(-6, 6),
          size: 6,
          tint: spark % 2 ? WHITE : YELLOW,
        },
        { ms: 520, z: between(34, 64), size: between(11, 17), ease: easeSinInOut },
        { ms: 140, size: 0, ease: easeQuadIn },
      ),
    );
}

const scene: Act = {
  leadMs: 0,
  play(visuals, { from }) {
    const { fx, hero, clock } = visuals;
    die(visuals, AT_MS.descent - 50, AT_MS.revival);
    hero.holds++;
    clock.after(AT_MS.descent, () => descend(fx, from));
    clock.after(AT_MS.sparks, () => raiseSparks(fx, from));
    clock.after(AT_MS.revival, () => {
      hero.holds--;
      if (hero.fallen)
        hero.perform(
          { ms: 0, wide: 0.2, tall: 1.6 },
          { ms: 300, wide: 1, tall: 1, arc: 8, ease: easeBackOut },
        );
      scatter(fx, from, 'star', 8, WHITE, 30);
      fx.camera.flash(WHITE, 0.5);
    });
    clock.after(AT_MS.sweep, () => {
      for (const ring of [0, 1, 2])
        fx.after(ring * 70, () => ripple(fx, from, ring ? YELLOW : WHITE, 2 * FIELD.right));
      fx.camera.shake(3);
    });
  },
};

export const angel: Show = {
  fired: [scene],
  turnMs(cue, knight) {
    if (cue.kind === 'heal') return AT_MS.revival;
    if (cue.kind !== 'gone') return 0;
    return Math.min(
      AT_MS.lastSwept,
      AT_MS.sweep + SWEEP_MS_PER_UNIT * lengthTo(knight, spotOf(cue.piece.square)),
    );
  },
  takes({ fx }, piece, spot) {
    fx.play(
      { sprite: spriteOf(piece), ...spot, z: CHEST, size: sizeOf(piece) },
      { ms: AT_MS.end - AT_MS.lastSwept, z: 40, wide: 0.3, tall: 1.3, alpha: 0, ease: easeQuadIn },
    );
    scatter(fx, spot, 'spark', 4, YELLOW, 14);
  },
  aura(drawing, { spent }, { x, y, z }) {
    const halo = {
      x,
      y,
      z: z + 27 + sway(drawing, 1600),
      size: 13,
      tall: 0.4,
      tint: YELLOW,
      depth: Top.knight,
    };
    if (!spent) drawing.painter.sprite('ring', halo);
  },
};
