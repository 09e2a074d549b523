// hoofbeat/art: for the modules that the build turns into sprite sheets. They run in Node.
export { line, SHAPES, shape } from './art/shapes.ts';
export { ART_SIDE, type Art, CELL_SIDE, OUTLINE, type Sheet } from './art/sheet.ts';
