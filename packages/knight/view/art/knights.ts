import { type Art, line } from 'hoofbeat/art';
import type { KnightId } from '../../rules/ids.ts';
import { band, type Coat, dot, figure, GOLD, INK, IVORY, path, plinth } from './strokes.ts';

const SAND: Coat = { light: '#fff', main: '#ffe3b0', shade: '#d9a455' };
const CHESTNUT: Coat = { light: '#fff', main: '#d98a68', shade: '#a9553c' };

const mane = (colour: string): string =>
  path(
    colour,
    'M15 4c3-3 7-2.5 8.5-.5 3-.3 5.5 2 5.3 4.7 2.7 1.2 3.6 4.3 2.3 6.5 2 2 1.7 5 0 6.6 1 2.7-.5 5.7-4.1 7.2h-8z',
  );

const horse = (coat: Coat): string =>
  plinth(coat) +
  path(
    coat.main,
    'M10 29c0-5 3-7.5 6.5-11-2 .3-3.5.8-5 2.2-1.2 1.2-3 1.8-5 .8-2.2-1.2-3-3-2-4.9 2-3.2 3.8-6.8 7.3-9.3l.3-4.6q.2-1.5 1.4-.6l3.7 3.4c7.3 0 10.8 8 9.3 24z',
  ) +
  path(
    coat.shade,
    'M16.5 18c2.5-.7 4-2.3 4.6-4.5.9 4.5-1.6 7-8.3 8.6zM25.3 12c1.4 4 1.8 9.5 1.2 17-1.5.9-3.5 1.3-5.5 1.4 3-5 4.5-11.4 4.3-18.4z',
  );

const NOSTRIL = dot(INK, 6.9, 17.2, 0.8);
const FACE = dot(INK, 13.4, 11.4, 1.8) + dot('#fff', 12.9, 10.8, 0.6) + NOSTRIL;

const LANCER = [
  path('#dd2e44', 'M15 5c0-6 12-6.5 16.5 1.5 2 4 1.5 10-1 15l-6-5z'),
  horse(IVORY),
  path(
    '#8899a6',
    'M6.2 13.5c1.6-2.7 3.2-5.2 5.6-6.7l5.4-1.8c2.5 0 4.3.9 5.8 2.5l-3 7.5c-4 1.2-9.5.7-13.8-1.5z',
  ),
  path(GOLD, 'M8.6 10.5l-8-9.5 11.7 6.3z'),
  dot('#fff', 13.6, 11.3, 2.6),
  FACE,
  path('#dd2e44', 'M12 23.5l14.8-2v3.5l-16.2 2z'),
];

const CAMEL = [
  path(SAND.shade, 'M18 29c0-9 3-15 7.5-15s7 7 5.5 15z'),
  path('#dd2e44', 'M19 22.5c3.5-2 8.5-2 12.2 0l.2 4.5h-13z'),
  line('M21 24.5h8.5', 1.2, GOLD),
  plinth(SAND),
  path(
    SAND.main,
    'M10.5 29c0-5 2-9 2-15.5-2 .8-5 1.5-8 1-3-.7-3.5-5.5-.5-7l5-2c1.5-2.5 4-3.3 7-2.7l2.5-2c1.3 0 1.7 2 .7 4.2 1.5 5-.5 12 .3 17 1 3 5 4 6 7z',
  ),
  path(SAND.shade, 'M12.5 13.5c2-.7 3.5-1.8 4.5-3.5 0 3.5-1.5 6-4.6 7z'),
  dot(INK, 12.5, 7.5, 1.7),
  dot('#fff', 12, 7, 0.6),
  line('M3 12h4M4.3 9.3l1.2-.4', 1, INK),
];

const ZEBRA = [
  path(INK, 'M15 4l3.5-3.5 1.5 2.5 4-2 .3 3.3 4.5-.3-.8 3.8 4 1.2-2 3 3 3-2.8 2 2 3.5-3 1 1 3.5-5 2z'),
  horse(IVORY),
  path(
    INK,
    'M19 5.2l2.5 1-4.5 5.3zM24 8.5l1.4 2.8-6.4 2.7zM26.4 15l.4 3-8.8.5zM27 21l-.1 3-10.4-1zM11.5 24l9.5 3-10.7.2zM9.6 9l2 6-3.3-4.5z',
  ),
  path('#66757f', 'M5.5 14.5c3 .5 5 2.8 5.5 6.2-1.3 1-2.8 1.2-4.5.3-2.2-1.2-3-3-2-4.9z'),
  FACE,
];

const MONK = [
  horse(IVORY),
  path(
    '#a9553c',
    'M10.5 8c1.5-5 7-7.5 13-6l7.5-.5-2 4.5c3 6 2 15 .5 23-6 2.5-14 2.5-20 0 .5-4 3-6.5 6-8.5 5-3 5.5-12.5-5-12.5z',
  ),
  ...[0, 1, 2, 3, 4].map((bead) => dot(GOLD, 14 + bead * 3, 26 - Math.abs(bead - 1) * bead * 0.4, 1.4)),
  line('M11.5 11.8q1.8 1.7 3.8 0', 1.3, INK),
  NOSTRIL,
];

const MERCHANT = [
  mane('#78b159'),
  horse(IVORY),
  path('#3e721d', 'M11 6.5l-.8-5.5 10.5-1.2 1 6z'),
  line('M11 4.5l10.2-1', 1.6, GOLD),
  line('M7.5 7.6l17-1.7', 2.4, '#3e721d'),
  dot(GOLD, 13.4, 12, 3.4),
  dot('#e6f6ff', 13.4, 12, 2.4),
  dot(INK, 13.4, 12, 1.5),
  NOSTRIL,
  line('M14 22q5 3 12-1', 1.2, '#f4900c'),
  dot('#f4900c', 17, 25.8, 3.3),
  dot(GOLD, 17, 25.8, 2.3),
];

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

/** The player's pieces are the pale ones, and all look to the left. */
export const KNIGHTS = {
  squire: figure([mane('#f4900c'), horse(IVORY), FACE]),
  lancer: figure(LANCER),
  camel: figure(CAMEL),
  zebra: figure(ZEBRA),
  monk: figure(MONK),
  merchant: figure(MERCHANT),
  rook: figure(ROOK),
  queen: figure(QUEEN),
  'pony-piece': figure([mane('#ffe8b6'), horse(CHESTNUT), FACE]),
} satisfies Record<KnightId | 'rook' | 'queen' | 'pony-piece', Art>;
