import { type Art, line, OUTLINE } from 'hoofbeat/art';
import type { KnightId } from '../../rules/ids.ts';
import { band, dot, GOLD, INK, IVORY, path, plinth } from './strokes.ts';

/** A white rim inside the dark outline. Only the player's own piece has one. */
function rimmed(markup: string): string {
  const stroked = (colour: string, width: number): string =>
    `<g stroke="${colour}" stroke-width="${width}" stroke-linejoin="round">${markup}</g>`;
  return `<g transform="translate(2.2 2.2) scale(.88)">${stroked(OUTLINE, 6.4)}${stroked('#fff', 3.6)}${markup}</g>`;
}

const knight = (emoji: string, ...gear: string[]): Art => ({
  emoji,
  edit: (markup) => rimmed(markup + gear.join('')),
  bare: true,
});

const form = (parts: string[]): Art => ({ markup: rimmed(parts.join('')), bare: true });

const LANCER = [
  path('#dd2e44', 'M20 5c3-6 13-6 16 0v9c-4-6-9-8-16-9z'),
  path('#ccd6dd', 'M4 22c2.5-5 4.5-11 8.5-14l8-1.5c3 3 4 8 2 12-6 4-12 5-18.5 3.5z'),
  path(GOLD, 'M7.5 14l-7.5-12 11.5 7z'),
  line('M13 15.5h6', 2.4, INK),
  path('#dd2e44', 'M24.5 27.5l11.5-5v5l-10.5 4.5z'),
];

const MONK = [
  path('#f4900c', 'M9 9c2-7 9-10 17-8 5 1 8 3 10 6v29h-10c-.5-6-1.5-10-3-13 2-8-3-15-14-14z'),
  path('#c1694f', 'M13 13h6v5h-6z'),
  line('M13.5 15.5q2.3 2.2 4.6 0', 1.4, INK),
  ...[0, 1, 2, 3].map((bead) => dot('#662113', 26 + bead * 2.8, 29 - bead * bead * 0.6, 1.7)),
];

const MERCHANT = [
  path('#3e721d', 'M12 8l-1-8 13-1 1.5 8z'),
  line('M12.5 6l12-1', 2, GOLD),
  line('M8 9.5l21-2', 2.8, '#3e721d'),
  dot(GOLD, 15.7, 15.8, 4),
  dot('#e6f6ff', 15.7, 15.8, 2.8),
  dot(INK, 15.7, 15.8, 1.4),
  dot('#f4900c', 30.5, 28, 4.2),
  dot(GOLD, 30.5, 28, 3),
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

/** The player's pieces all look to the left. */
export const KNIGHTS = {
  squire: knight('🐴'),
  lancer: knight('🐴', ...LANCER),
  camel: knight('🐫'),
  zebra: knight('🦓'),
  monk: knight('🐴', ...MONK),
  merchant: knight('🐴', ...MERCHANT),
  rook: form(ROOK),
  queen: form(QUEEN),
} satisfies Record<KnightId | 'rook' | 'queen', Art>;
