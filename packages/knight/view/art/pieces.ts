import type { Art } from 'hoofbeat/art';
import { line, shape } from 'hoofbeat/art';

const INK = '#292f33';

interface Coat {
  light: string;
  main: string;
  shade: string;
}

const IVORY: Coat = { light: '#fff', main: '#f5f8fa', shade: '#c3ced6' };

const path = (fill: string, outline: string): string => `<path fill="${fill}" d="${outline}"/>`;
const dot = (fill: string, x: number, y: number, radius: number): string =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;
const band = (fill: string, width: number, y: number, height: number): string =>
  `<rect fill="${fill}" x="${18 - width / 2}" y="${y}" width="${width}" height="${height}" rx="${height / 2}"/>`;

const plinth = ({ main, shade }: Coat): string =>
  path(shade, 'M6.5 31.5c0-2.5 2-4 4.5-4h14c2.5 0 4.5 1.5 4.5 4v1.5c0 2-5 3-11.5 3s-11.5-1-11.5-3z') +
  path(main, 'M6.5 31c0-2.3 2-3.5 4.5-3.5h14c2.5 0 4.5 1.2 4.5 3.5 0 1.7-5 2.6-11.5 2.6s-11.5-.9-11.5-2.6z');

const pawnBody = (coat: Coat): string =>
  plinth(coat) +
  path(coat.main, 'M14 19h8c0 4 1.5 7 4 10.5h-16c2.5-3.5 4-6.5 4-10.5z') +
  path(coat.shade, 'M14 19h8c0 4 1.5 7 4 10.5-1 .8-3 1.2-5 1.3 0-3-.5-5.5-1.5-7.6l-6-.7z') +
  band(coat.shade, 16, 17.5, 4) +
  dot(coat.main, 18, 10.5, 8.5) +
  line('M12.4 7.2a6.5 6.5 0 0 1 3.6-2.9', 1.7, coat.light);

const eyes = (y: number): string =>
  dot('#fff', 14.6, y, 2.3) +
  dot('#fff', 21.4, y, 2.3) +
  dot(INK, 15, y + 0.5, 1.25) +
  dot(INK, 21, y + 0.5, 1.25);

const SCOWL = eyes(12) + line('M12 8.8l4.6 1.9M24 8.8l-4.6 1.9', 1.5, INK);
const SMILE = eyes(10.5) + line('M15.7 14.8q2.3 1.8 4.6 0', 1.2, INK);
const SLIME = path(
  '#c6e5b3',
  'M10 19h16v4a1.5 1.5 0 0 1-3 0v-1h-2v4a1.7 1.7 0 0 1-3.4 0v-4h-4v2a1.8 1.8 0 0 1-3.6 0z',
);

const pawn = (light: string, main: string, shade: string, face: string): Art => ({
  markup: pawnBody({ light, main, shade }) + face,
});

function horse(coat: Coat, mane: string): Art {
  const parts = [
    path(
      mane,
      'M15 4c3-3 7-2.5 8.5-.5 3-.3 5.5 2 5.3 4.7 2.7 1.2 3.6 4.3 2.3 6.5 2 2 1.7 5 0 6.6 1 2.7-.5 5.7-4.1 7.2h-8z',
    ),
    plinth(coat),
    path(
      coat.main,
      'M10 29c0-5 3-7.5 6.5-11-2 .3-3.5.8-5 2.2-1.2 1.2-3 1.8-5 .8-2.2-1.2-3-3-2-4.9 2-3.2 3.8-6.8 7.3-9.3l.3-4.6q.2-1.5 1.4-.6l3.7 3.4c7.3 0 10.8 8 9.3 24z',
    ),
    path(
      coat.shade,
      'M16.5 18c2.5-.7 4-2.3 4.6-4.5.9 4.5-1.6 7-8.3 8.6zM25.3 12c1.4 4 1.8 9.5 1.2 17-1.5.9-3.5 1.3-5.5 1.4 3-5 4.5-11.4 4.3-18.4z',
    ),
    dot(INK, 13.4, 11.4, 1.8),
    dot('#fff', 12.9, 10.8, 0.6),
    dot(INK, 6.9, 17.2, 0.8),
  ];
  return { markup: parts.join('') };
}

const ROOK = [
  plinth(IVORY),
  path(IVORY.main, 'M12 13h12l2 16.5h-16z'),
  path(IVORY.shade, 'M12 13h12l2 16.5-4.5 1-.5-13.5h-9.5z'),
  path(IVORY.main, 'M8.5 3h4.5v3.5h2.7v-3.5h4.6v3.5h2.7v-3.5h4.5v8c0 2-1.5 3-3 3h-13c-1.5 0-3-1-3-3z'),
  band('#f4900c', 17, 12, 3),
  dot(INK, 15.3, 20.5, 1.4),
  dot(INK, 20.2, 20.5, 1.4),
];

const QUEEN = [
  plinth(IVORY),
  path(IVORY.main, 'M12.5 15h11c-1 5 0 10 2.5 14.5h-16c2.5-4.5 3.5-9.5 2.5-14.5z'),
  path(IVORY.shade, 'M21 17h2.2c-.5 4.5.5 8.5 2.8 12.5l-4.3 1c.3-5 0-9-.7-13.5z'),
  path('#ffcc4d', 'M7.5 5l6 4.5 4.5-7 4.5 7 6-4.5-3.5 11h-14z'),
  ...[dot('#dd2e44', 7.5, 5, 2), dot('#55acee', 18, 2.5, 2.2), dot('#dd2e44', 28.5, 5, 2)],
  band('#f4900c', 17, 14, 3.4),
  dot(INK, 15.7, 21.5, 1.3),
  dot(INK, 20, 21.5, 1.3),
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

/** Chess pieces in Twemoji's manner: flat colours, round corners, one shade. Each stands on its bottom edge. */
export const PIECES = {
  pawn: pawn('#ff9aa5', '#ea3a50', '#b3182f', SCOWL),
  'pawn-golden': pawn('#fff6d0', '#ffcc4d', '#f4900c', SCOWL),
  'pawn-slimy': pawn('#dff5cc', '#86c45f', '#4f8a34', SCOWL + SLIME),
  'pawn-flash': shape(pawnBody({ light: '#fff', main: '#fff', shade: '#fff' })),
  ally: pawn('#d5eeff', '#55acee', '#2a7fc4', SMILE),
  armour: { markup: armour({ light: '#ccd6dd', main: '#99aab5', shade: '#66757f' }) },
  'armour-iron': { markup: HORNS + armour({ light: '#ffcc4d', main: '#aa8dd8', shade: '#3a3346' }) },
  knight: horse(IVORY, '#f4900c'),
  'pony-piece': horse({ light: '#fff', main: '#d98a68', shade: '#a9553c' }, '#ffe8b6'),
  rook: { markup: ROOK.join('') },
  queen: { markup: QUEEN.join('') },
} satisfies Record<string, Art>;
