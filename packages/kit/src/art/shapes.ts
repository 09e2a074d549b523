import type { Art } from './sheet.ts';

/** A white shape with no outline, to be tinted. */
export const shape = (markup: string): Art => ({ markup: `<g fill="#fff">${markup}</g>`, bare: true });

export const line = (path: string, width: number, colour = '#fff'): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

const chip = (corners: string): Art => ({ markup: `<polygon points="${corners}" fill="#fff"/>` });

/** The sprites that the effects themselves draw with. Every sheet for them includes these. */
export const SHAPES = {
  disc: shape('<circle cx="18" cy="18" r="18"/>'),
  tile: shape('<rect width="36" height="36" rx="3"/>'),
  chip3: chip('3,30 16,2 34,25'),
  chip4: chip('2,13 25,2 33,27 10,33'),
  chip5: chip('2,17 13,3 31,7 33,26 14,34'),
};

export type Shape = keyof typeof SHAPES;
