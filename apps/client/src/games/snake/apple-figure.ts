import { type Apple, RING_STEPS, type SnakeScene } from '@hoofbeat/shared/games/snake/state.ts';
import { easeBackOut } from 'd3-ease';
import { Container } from 'pixi.js';
import { reducesMotion } from '../../site/motion.ts';
import { apple, disc, glow, label } from './art.ts';
import { AMBER, mixColours, RED } from './colours.ts';
import { centreOf, stepShare } from './glide.ts';

const RING_RADIUS = 0.8;
const RING_WIDTH = 0.14;
const POP_MS = 260;
export const APPLE_WIDTH = 1.15;

export interface AppleFigure {
  body: Container;
  draw(apple: Apple | null, scene: SnakeScene, elapsedMs: number): void;
}

/** In the arena an apple wears its owner's number. */
export function createAppleFigure(colour: number, ownerNumber?: number): AppleFigure {
  const halo = Object.assign(glow(), { tint: colour, alpha: 0.4, width: 4, height: 4 });
  const fruit = new Container({ children: [apple(colour)] });
  if (ownerNumber)
    fruit.addChild(Object.assign(label(String(ownerNumber)), { y: 0.07, width: 0.7, height: 0.7 }));
  // One bead for each step that is left.
  const beads = Array.from({ length: RING_STEPS }, (_, step) => {
    const angle = (2 * Math.PI * step) / RING_STEPS;
    const [x, y] = [RING_RADIUS * Math.sin(angle), -RING_RADIUS * Math.cos(angle)];
    return Object.assign(disc(), { x, y, width: RING_WIDTH, height: RING_WIDTH });
  });
  const ring = new Container({ children: beads });
  const body = new Container({ children: [halo, ring, fruit] });
  let shown: Apple | null | undefined;
  let ageMs = POP_MS;

  return {
    body,
    draw(dealt, scene, elapsedMs) {
      const isNew = shown !== undefined && dealt?.cell !== shown?.cell;
      ageMs = isNew ? 0 : ageMs + elapsedMs;
      shown = dealt && { ...dealt };
      body.visible = dealt !== null;
      if (!dealt) return;
      const freshness = (dealt.ring - stepShare(scene)) / RING_STEPS;
      const pulse =
        freshness < 0.25 && !scene.ending && !reducesMotion() ? Math.abs(Math.sin(ageMs / 110)) : 0;
      body.position.copyFrom(centreOf(dealt.cell, scene.size));
      body.scale.set(easeBackOut(Math.min(1, ageMs / POP_MS)));
      fruit.scale.set(APPLE_WIDTH * (1 + 0.2 * pulse));
      fruit.tint = mixColours(0xb59f78, 0xffffff, Math.min(1, freshness * 4));
      ring.tint = mixColours(RED, AMBER, Math.max(0, (freshness - 0.2) / 0.8));
      for (const [step, bead] of beads.entries()) bead.alpha = step < dealt.ring ? 1 : 0.05;
    },
  };
}
