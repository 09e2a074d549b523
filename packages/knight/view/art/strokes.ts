import { type Art, line } from 'hoofbeat/art';
import type { Coat } from './coats.ts';

// Chess pieces in Twemoji's manner: flat colours, round corners, one shade. Each stands on its bottom edge.

export const INK = '#292f33';
export const GOLD = '#ffcc4d';

export const IVORY: Coat = { light: '#fff', main: '#f5f8fa', shade: '#c3ced6' };

export const path = (fill: string, outline: string): string => `<path fill="${fill}" d="${outline}"/>`;
export const dot = (fill: string, x: number, y: number, radius: number): string =>
  `<circle fill="${fill}" cx="${x}" cy="${y}" r="${radius}"/>`;
export const band = (fill: string, width: number, y: number, height: number): string =>
  `<rect fill="${fill}" x="${18 - width / 2}" y="${y}" width="${width}" height="${height}" rx="${height / 2}"/>`;

export const plinth = ({ main, shade }: Coat): string =>
  path(shade, 'M6.5 31.5c0-2.5 2-4 4.5-4h14c2.5 0 4.5 1.5 4.5 4v1.5c0 2-5 3-11.5 3s-11.5-1-11.5-3z') +
  path(main, 'M6.5 31c0-2.3 2-3.5 4.5-3.5h14c2.5 0 4.5 1.2 4.5 3.5 0 1.7-5 2.6-11.5 2.6s-11.5-.9-11.5-2.6z');

export const pawnBody = (coat: Coat): string =>
  plinth(coat) +
  path(coat.main, 'M14 19h8c0 4 1.5 7 4 10.5h-16c2.5-3.5 4-6.5 4-10.5z') +
  path(coat.shade, 'M14 19h8c0 4 1.5 7 4 10.5-1 .8-3 1.2-5 1.3 0-3-.5-5.5-1.5-7.6l-6-.7z') +
  band(coat.shade, 16, 17.5, 4) +
  dot(coat.main, 18, 10.5, 8.5) +
  line('M12.4 7.2a6.5 6.5 0 0 1 3.6-2.9', 1.7, coat.light);

export const eyes = (y: number): string =>
  dot('#fff', 14.6, y, 2.3) +
  dot('#fff', 21.4, y, 2.3) +
  dot(INK, 15, y + 0.5, 1.25) +
  dot(INK, 21, y + 0.5, 1.25);

export const SCOWL = eyes(12) + line('M12 8.8l4.6 1.9M24 8.8l-4.6 1.9', 1.5, INK);

export const figure = (parts: string[]): Art => ({ markup: parts.join('') });
