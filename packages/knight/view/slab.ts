import { OUTLINE } from 'hoofbeat/art';
import { paintTexture } from 'hoofbeat/pixi';
import type { Texture } from 'pixi.js';
import { isLight, SQUARES } from '../rules/squares.ts';
import { centreOf, FACE_HEIGHT, FIELD, SIZE, SLAB, TILE } from './layout.ts';

const PIXELS_PER_UNIT = 5;
const WOOD = { top: '#b9714f', edge: '#d68f69', strip: '#8f523b', face: '#6e3c2c', grain: '#00000014' };
const LIGHT = { top: '#8aa3b4', edge: '#98b0c0' };
const DARK = { top: '#68839a', edge: '#728da3' };

export function paintSlab(): Texture {
  return paintTexture(
    SIZE,
    (context) => {
      const box = (colour: string, x: number, y: number, width: number, height: number, radius = 0): void => {
        context.fillStyle = colour;
        context.beginPath();
        context.roundRect(x, y, width, height, radius);
        context.fill();
      };
      const [width, depth] = [SLAB.right - SLAB.left, SLAB.bottom - SLAB.top];
      box(OUTLINE, SLAB.left - 1.2, SLAB.top - 1.2, width + 2.4, depth + FACE_HEIGHT + 2.4, 7);
      box(WOOD.face, SLAB.left, SLAB.top, width, depth + FACE_HEIGHT, 6);
      box(WOOD.edge, SLAB.left, SLAB.top, width, depth, 6);
      box(WOOD.top, SLAB.left, SLAB.top + 0.8, width, depth - 1.8, 6);

      const fieldWidth = FIELD.right - FIELD.left;
      box(WOOD.strip, FIELD.left, FIELD.bottom - 3, fieldWidth, SLAB.bottom - FIELD.bottom, 3);
      for (let x = FIELD.left + TILE.width; x < FIELD.right; x += TILE.width)
        box(WOOD.grain, x - 0.4, FIELD.bottom, 0.8, SLAB.bottom - FIELD.bottom - 3);

      box('#44586a', FIELD.left - 0.6, FIELD.top - 0.6, fieldWidth + 1.2, FIELD.bottom - FIELD.top + 2.4, 2);
      for (const square of SQUARES) {
        const { top, edge } = isLight(square) ? LIGHT : DARK;
        const { x, y } = centreOf(square);
        const [left, upper] = [x - TILE.width / 2 + 0.25, y - TILE.height / 2 + 0.25];
        box(edge, left, upper, TILE.width - 0.5, TILE.height - 0.7, 1.6);
        box(top, left, upper + 0.9, TILE.width - 0.5, TILE.height - 1.6, 1.6);
      }
    },
    PIXELS_PER_UNIT,
  );
}
