import { type Art, line, shape } from 'hoofbeat/art';
import { COATS, type Coat } from './coats.ts';
import { band, dot, eyes, figure, INK, path, pawnBody, SCOWL } from './strokes.ts';

const SMILE = eyes(10.5) + line('M15.7 14.8q2.3 1.8 4.6 0', 1.2, INK);

/** An ally carries a flag, so that its outline tells it from a pawn. */
const ALLY = [
  line('M27.5 34v-32', 2, '#f5f8fa'),
  path('#f5f8fa', 'M27 1h9.5l-3 5.5 3 5.5h-9.5z'),
  `<g transform="translate(-3 5.4) scale(.85)">${pawnBody(COATS.ally)}${SMILE}</g>`,
  line('M16 26l11-3', 3, COATS.ally.main),
];

const HORNS = path('#ffe8b6', 'M10 8c-5 0-7-3-6.5-8 2 3 4 3.5 8 3.5zM26 8c5 0 7-3 6.5-8-2 3-4 3.5-8 3.5z');

/** Worn over a pawn of any colour. */
const armour = ({ light, main, shade }: Coat): string =>
  [
    path(shade, 'M8.5 9a9.5 8.5 0 0 1 19 0z'),
    line('M12.4 5.2a7 7 0 0 1 3.6-2.3', 1.5, light),
    band(main, 22, 7, 2.8),
    path(shade, 'M8 19.5c3-2 17-2 20 0 .5 2-1 4-3.5 4-1 3-3.5 5-6.5 6-3-1-5.5-3-6.5-6-2.5 0-4-2-3.5-4z'),
    dot(light, 18, 23.2, 1.7),
  ].join('');

export const PIECES = {
  pawn: figure([pawnBody(COATS.pawn), SCOWL]),
  'pawn-flash': shape(pawnBody({ light: '#fff', main: '#fff', shade: '#fff' })),
  ally: figure(ALLY),
  armour: { markup: armour({ light: '#ccd6dd', main: '#99aab5', shade: '#66757f' }) },
  horns: { markup: HORNS },
  'armour-iron': { markup: HORNS + armour({ light: '#ffcc4d', main: '#aa8dd8', shade: '#3a3346' }) },
} satisfies Record<string, Art>;
