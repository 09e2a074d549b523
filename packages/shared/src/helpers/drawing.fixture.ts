import { type Cell, cellAt, DIRECTIONS, type Direction, neighbour, opposite } from './grid.ts';

const ARROWS = '^>v<';

export interface Drawing {
  /** The cells that show a mark, in reading order. */
  cellsOf(mark: string): Cell[];
  /** The snake whose head shows a mark. Each of its other segments is an arrow toward the head. */
  snakeAt(mark: string): { body: Cell[]; heading: Direction };
}

/** Reads the top left corner of a board from rows of marks, with spaces between them. */
export function readDrawing(text: string, size: number): Drawing {
  const marks = new Map<Cell, string>();
  for (const [row, line] of text.trim().split('\n').entries()) {
    for (const [column, mark] of line.trim().split(/ +/).entries())
      marks.set(cellAt(column, row, size), mark);
  }
  const cellsOf = (mark: string): Cell[] => [...marks.keys()].filter((cell) => marks.get(cell) === mark);
  const behind = (cell: Cell, direction: Direction): Cell => neighbour(cell, opposite(direction), size);
  const arrowInto = (cell: Cell): Direction | undefined =>
    DIRECTIONS.find((direction) => marks.get(behind(cell, direction)) === ARROWS[direction]);
  const bodyFrom = (cell: Cell): Cell[] => {
    const direction = arrowInto(cell);
    return direction === undefined ? [cell] : [cell, ...bodyFrom(behind(cell, direction))];
  };
  return {
    cellsOf,
    snakeAt(mark) {
      const [head] = cellsOf(mark);
      const heading = head === undefined ? undefined : arrowInto(head);
      if (head === undefined || heading === undefined) throw new Error(`no snake "${mark}" is drawn`);
      return { body: bodyFrom(head), heading };
    },
  };
}
