import { easeQuadIn } from 'd3-ease';
import { Depth, type Placement } from 'hoofbeat/pixi';
import type { Point } from 'hoofbeat/view';
import { clamp01 } from 'hoofbeat/view';
import type { Square } from '../rules/squares.ts';
import { letterOf } from './key-letters.ts';
import { centreOf, FACE_HEIGHT, FIELD, MIDDLE, SLAB, TILE } from './layout.ts';
import { BLUE, INK, ORANGE, RED, WHITE, YELLOW } from './palette.ts';
import { type Drawing, sway } from './visuals.ts';

/** A mark that lies flat on a square. */
export function onTile({ x, y }: Point, size: number, tint: number, alpha = 1): Placement {
  return { x, y, size, tall: TILE.height / TILE.width, tint, alpha, depth: Depth.floor };
}

/** An empty square has a dot, a prize has corners, a Strike has a frame and a skull has a cross. */
export function drawMarkers(drawing: Drawing, keyed: Map<Square | undefined, string>): void {
  const { painter, scene } = drawing;
  for (const { square, strike } of scene.legal) {
    const at = centreOf(square);
    const kind = scene.pieces.find((piece) => piece.square === square && piece.kind !== 'flame')?.kind;
    const code = keyed.get(square);
    if (!kind) {
      painter.sprite('tile', onTile(at, 27, WHITE, 0.2));
      if (scene.knight.form === 'knight') painter.sprite('frame', onTile(at, 27.5, WHITE, 0.5));
      if (code) painter.label(letterOf(code), { ...at, size: 11, depth: Depth.floor + 1 });
      else painter.sprite('disc', onTile(at, 7, WHITE, 0.85));
      continue;
    }
    const tint = kind === 'skull' ? RED : strike ? ORANGE : YELLOW;
    painter.sprite('tile', onTile(at, 28, tint, 0.55));
    if (kind === 'skull') painter.label('×', { x: at.x + 10, y: at.y - 8, size: 12, tint });
    else if (strike) painter.sprite('frame', onTile(at, 29, tint));
    else painter.sprite('corners', onTile(at, 29 + sway(drawing, 600), tint));
    if (code) painter.label(letterOf(code), { x: at.x - 10.5, y: at.y - 8, size: 9 });
  }
  const { held } = scene.knight;
  if (held !== null) painter.sprite('ring', onTile(centreOf(held), 22, BLUE));
}

export function drawAim({ painter }: Drawing, at: Point): void {
  painter.sprite('tile', onTile(at, 28, WHITE, 0.28));
  painter.sprite('corners', onTile(at, 33, WHITE));
}

/** Where the player of a replay was aiming. */
export function drawGhostCursor({ painter }: Drawing, at: Point): void {
  painter.sprite('cursor', { ...at, size: 12, alpha: 0.7, pivot: { x: 0, y: 0 }, depth: Depth.label });
}

/** Two lights run along the slab's front face, and meet in the middle on the beat. */
export function drawBeat({ painter, scene, calm }: Drawing): void {
  const { beat, timeMs, chunk, coinBeats } = scene;
  const progress = clamp01((timeMs - beat.lastMs) / (beat.nextMs - beat.lastMs));
  const tint = coinBeats > 0 ? YELLOW : chunk.kind === 'spike' ? RED : ORANGE;
  const at = { x: MIDDLE.x, y: SLAB.bottom + FACE_HEIGHT / 2, depth: Depth.floor };
  const reach = (FIELD.right - FIELD.left) / 2 - 8;
  const pulse = calm || beat.count === 0 ? 0 : easeQuadIn(1 - progress) ** 2;
  for (let notch = -7; notch <= 7; notch++)
    painter.sprite('disc', { ...at, x: at.x + (notch * reach) / 7, size: 2, tint: INK, alpha: 0.5 });
  for (const side of [-1, 1])
    painter.sprite('pip', { ...at, x: at.x + side * reach * (1 - progress), size: 6, tint: YELLOW });
  painter.sprite('pip', { ...at, size: 8 + 5 * pulse, tint: pulse > 0.4 ? WHITE : tint });
}
