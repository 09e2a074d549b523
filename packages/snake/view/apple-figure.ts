import { easeBackOut } from 'd3-ease';
import { mixColours, reducesMotion } from 'hoofbeat/view';
import { Container } from 'pixi.js';
import { type Apple, RING_STEPS, type SnakeScene } from '../rules/state.ts';
import { apple, glow, label, RING_PIECES, ringPiece, ringTrack } from './art.ts';
import { AMBER, RED } from './colours.ts';
import { centreOf, stepShare } from './glide.ts';

const RING_WIDTH = 1.8;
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
  const pieces = Array.from({ length: RING_PIECES }, ringPiece);
  const ring = new Container({ children: [ringTrack(), ...pieces], scale: RING_WIDTH });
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
      for (const [index, piece] of pieces.entries()) {
        piece.visible = index < freshness * RING_PIECES;
        // The last piece slides under the one before it, so that the ring shrinks smoothly.
        piece.rotation =
          2 * Math.PI * Math.max(0, Math.min(index / RING_PIECES, freshness - 1 / RING_PIECES));
      }
    },
  };
}
