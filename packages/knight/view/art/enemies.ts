import { type Art, line, shape } from 'hoofbeat/art';
import { COATS } from './coats.ts';
import { band, dot, figure, GOLD, INK, path, pawnBody, plinth, SCOWL } from './strokes.ts';

const { runner: ORANGE, bishop: VIOLET, 'shield-bearer': MINT, splitter: PINK, boss: EBONY } = COATS;

const moved = (transform: string, markup: string): string => `<g transform="${transform}">${markup}</g>`;
const mirrored = (markup: string): string => markup + moved('matrix(-1 0 0 1 36 0)', markup);

const RUNNER = [
  mirrored(
    path(
      ORANGE.light,
      'M12 16c-4 .5-6.5-.5-7-2.5l2-.3c-3-.7-4.7-2.3-4.7-4.4l2.4.4c-2.7-1.7-4-4-3.7-7 3.5 3 7 4 11 5z',
    ),
  ),
  path(ORANGE.shade, 'M15 24h3l-1.5 8-2.5 1-1.5-2zM18 24h3.5l4 4-1.5 3z'),
  path(
    '#fff',
    'M8 33.5c0-2 2.5-3.5 5-3.5h3.5l.5 5.5h-7.5q-1.5 0-1.5-2zM23 27l3.5-2c2 1.5 4 4.5 3 6.5q-.8 1.3-2 .5z',
  ),
  path(ORANGE.main, 'M14 18h8l1.5 7c-3 2.5-8 2.5-11 0z'),
  band(ORANGE.shade, 13, 17.5, 3.4),
  dot(ORANGE.main, 18, 10.8, 8),
  path('#fff', 'M11.2 6.2h13.6l1 2.3h-15.6z'),
  SCOWL,
];

const BISHOP = [
  line('M4.5 34.5v-21.5c-4.5-3-3.5-10 1-10 3 0 4 4 1 5.5', 2.4, GOLD),
  line('M14 25l-9.5-3', 3, VIOLET.shade),
  plinth(VIOLET),
  path(VIOLET.main, 'M14.5 22h7c0 3 1.5 5 4 7.5h-15c2.5-2.5 4-4.5 4-7.5z'),
  band(VIOLET.shade, 17, 21, 3.6),
  dot(GOLD, 18, 2, 2.2),
  path(VIOLET.main, 'M18 2.5c5 3.5 9 8 9 12.5 0 4.5-3.5 7-9 7s-9-2.5-9-7 4-9 9-12.5z'),
  line('M22 6.8l-3.6 3.8', 1.9, INK),
  line('M12.3 10.8q1.2-2.2 3.4-4', 1.5, VIOLET.light),
  moved('translate(0 4.5)', SCOWL),
];

const SHIELD_BEARER = [
  pawnBody(MINT),
  SCOWL,
  path('#e1e8ed', 'M4.5 16.5q13.5-3 27 0v7c0 6-6 10.5-13.5 12.5-7.5-2-13.5-6.5-13.5-12.5z'),
  path(MINT.shade, 'M7.3 18.7q10.7-2.1 21.4 0v4.8c0 4.4-4.7 7.9-10.7 9.7-6-1.8-10.7-5.3-10.7-9.7z'),
  path(MINT.main, 'M7.3 18.7q5.4-1.1 10.7-1.1v15.6c-6-1.8-10.7-5.3-10.7-9.7z'),
  dot(GOLD, 18, 24, 3),
];

const SPLITTER = [
  plinth(PINK),
  mirrored(
    path(PINK.main, 'M6.5 17h8l3.5 5 .5 8h-8.5c2-4 0-9-3.5-13z') +
      moved(
        'translate(-4.6 3.5) scale(.8) rotate(-14 18 12)',
        band(PINK.shade, 15, 17.5, 4) + dot(PINK.main, 18, 10.5, 9.3) + SCOWL,
      ),
  ),
  line('M18 21l-1.5 3 3 2.5-2.5 3 1 3', 1.4, PINK.shade),
];

const glare = (y: number): string =>
  mirrored(path(GOLD, `M11.8 ${y}l5 2.2c-.5 2.8-5 2.6-5-2.2z`) + dot('#dd2e44', 14.6, y + 2.3, 0.9));

const ROOK = [
  plinth(EBONY),
  path(EBONY.main, 'M9.5 11h17l2 18.5h-21z'),
  path(EBONY.shade, 'M9.5 11h17l2 18.5-4 1-.7-16h-14.7z'),
  path(EBONY.main, 'M5.5 1h6v4h3.5v-4h6v4h3.5v-4h6v8c0 2-1.5 3-3 3h-19c-1.5 0-3-1-3-3z'),
  line('M7.5 3v4.5M17 3v2', 1.4, EBONY.light),
  band('#dd2e44', 23, 10, 3.2),
  glare(16),
  path(INK, 'M13 29v-3.5c0-4 10-4 10 0v3.5z'),
  line('M15.5 24v2.5M18 23.5v3M20.5 24v2.5', 1.3, '#ccd6dd'),
];

const QUEEN = [
  path('#c026a8', 'M18 21l-15-7c0 6 3 9 7 10l-5 8h26l-5-8c4-1 7-4 7-10z'),
  plinth(EBONY),
  path(EBONY.main, 'M14.5 21h7c0 3 1.5 5.5 4.5 8.5h-16c3-3 4.5-5.5 4.5-8.5z'),
  dot(EBONY.main, 18, 15.5, 7.8),
  path(GOLD, 'M7 4l5.5 3.5 .7-5 3 4 1.8-5 1.8 5 3-4 .7 5 5.5-3.5-3.5 8h-15z'),
  mirrored(dot('#ff7ac2', 7, 4, 1.8)),
  dot('#ff7ac2', 18, 1.8, 1.8),
  band('#f4900c', 16.5, 10, 2.6),
  glare(13.8),
  path('#ff7ac2', 'M15.5 20q2.5-1.3 5 0-2.5 2.4-5 0z'),
  dot(GOLD, 18, 26, 1.5),
];

const KING = [
  path('#dd2e44', 'M10 18h16c4 4 7 9 7.5 15h-31c.5-6 3.5-11 7.5-15z'),
  plinth(EBONY),
  path(EBONY.main, 'M13 21h10l3 8.5h-16z'),
  band('#f5f8fa', 24, 18.5, 5),
  mirrored(dot(INK, 9, 21, 0.8)),
  dot(EBONY.main, 18, 16, 7.5),
  path('#e1e8ed', 'M11.5 19c2.5.5 4.5.3 6.5-.7 2 1 4 1.2 6.5.7 0 4.5-3 7.5-6.5 9.5-3.5-2-6.5-5-6.5-9.5z'),
  line('M16 22.3q2-1.3 4 0', 1.2, INK),
  path(
    GOLD,
    'M16.8-.5h2.4v2h2.2v2.3h-2.2v2.2c4-3 9.5-1.5 8.5 2l-2.2 4.5h-15l-2.2-4.5c-1-3.5 4.5-5 8.5-2v-2.2h-2.2v-2.3h2.2z',
  ),
  band('#f4900c', 16.5, 10.3, 2.6),
  dot('#55acee', 18, 8.5, 1.5),
  glare(13.6),
];

/** The white shape that a hit flashes over it. */
const flash = (parts: string[]): Art => shape(parts.join('').replace(/"#\w+"/g, '"#fff"'));

/** Each has an outline and a colour of its own. The bosses are the black pieces. */
export const ENEMIES = {
  runner: figure(RUNNER),
  'runner-flash': flash(RUNNER),
  bishop: figure(BISHOP),
  'bishop-flash': flash(BISHOP),
  'shield-bearer': figure(SHIELD_BEARER),
  'shield-bearer-flash': flash(SHIELD_BEARER),
  splitter: figure(SPLITTER),
  'splitter-flash': flash(SPLITTER),
  'boss-rook': figure(ROOK),
  'boss-rook-flash': flash(ROOK),
  'boss-queen': figure(QUEEN),
  'boss-queen-flash': flash(QUEEN),
  'boss-king': figure(KING),
  'boss-king-flash': flash(KING),
};
