import { OUTLINE } from 'hoofbeat/art';
import { paintTexture } from 'hoofbeat/pixi';
import { type Cell, columnOf, columnStep, type Direction, rowOf, rowStep } from 'hoofbeat/rules';
import type { Ground, Point, Size } from 'hoofbeat/view';
import type { Texture } from 'pixi.js';
import { SIZE } from '../rules/state.ts';

export const CELL = 20;
const RIM = 7;
const MARGIN = 2;
const FACE = 6;
const FIELD = SIZE * CELL;
const CORNER = MARGIN + RIM;

export const BOARD: Size = { width: FIELD + 2 * CORNER, height: FIELD + 2 * CORNER + FACE };
export const GROUND: Ground = {
  left: MARGIN,
  top: MARGIN,
  right: CORNER + FIELD + RIM,
  bottom: CORNER + FIELD + RIM,
};

export const centreOf = (cell: Cell): Point => ({
  x: CORNER + (columnOf(cell, SIZE) + 0.5) * CELL,
  y: CORNER + (rowOf(cell, SIZE) + 0.5) * CELL,
});

export const ahead = ({ x, y }: Point, direction: Direction, cells: number): Point => ({
  x: x + columnStep(direction) * cells * CELL,
  y: y + rowStep(direction) * cells * CELL,
});

/** A lawn inside a low stone wall. Players count its squares, so they stand out clearly. */
export function paintGarden(): Texture {
  return paintTexture(BOARD, (context) => {
    function fill(colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
      context.fillStyle = colour;
      context.beginPath();
      // WebKit throws if the radius is left out.
      context.roundRect(x, y, width, height, radius);
      context.fill();
    }
    const side = FIELD + 2 * RIM;
    fill(OUTLINE, MARGIN - 1.5, MARGIN - 1.5, side + 3, side + FACE + 3, 9);
    fill('#464f58', MARGIN, MARGIN, side, side + FACE, 8);
    fill('#8d98a1', MARGIN, MARGIN, side, side, 8);
    fill('#727e88', MARGIN, MARGIN + 1, side, side - 2, 8);
    for (let along = CORNER + CELL; along < CORNER + FIELD; along += 2 * CELL) {
      fill('#0003', along - 0.4, MARGIN, 0.8, side + FACE);
      fill('#0003', MARGIN, along - 0.4, side, 0.8);
    }
    fill(OUTLINE, CORNER - 1, CORNER - 1, FIELD + 2, FIELD + 2, 2.5);
    Object.assign(context, { strokeStyle: '#9fe0a022', lineWidth: 0.9, lineCap: 'round' });
    for (let cell = 0; cell < SIZE * SIZE; cell++) {
      const { x, y } = centreOf(cell);
      fill(
        (cell + rowOf(cell, SIZE)) % 2 === 0 ? '#2f5546' : '#294a3e',
        x - CELL / 2,
        y - CELL / 2,
        CELL,
        CELL,
      );
      const hasTuft = (cell * cell + 3 * cell) % 23 < 3;
      if (hasTuft)
        context.stroke(
          new Path2D(`M${x + (cell % 7) - 5} ${y + (cell % 5) + 1}l-1-2.5m3 2.5v-3.5m2 3.5l1-2.5`),
        );
    }
    fill('#0003', CORNER, CORNER, FIELD, 2.5);
  });
}
