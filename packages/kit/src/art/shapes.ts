import type { Art } from './sheet.ts';

/** A white shape with no outline, to be tinted. */
export const shape = (markup: string): Art => ({ markup: `<g fill="#fff">${markup}</g>`, bare: true });

export const line = (path: string, width: number, colour = '#fff'): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

/** The polygons that shards are made of, four for each number of corners. */
export const CHIPS = ([3, 4, 5, 6] as const).flatMap((corners) =>
  (['', 'b', 'c', 'd'] as const).map((cut) => ({ name: `chip${corners}${cut}` as const, corners })),
);

type Chip = (typeof CHIPS)[number]['name'];

/** Its corners are jittered by a fixed sequence, so that every build draws the same sheet. */
function chip(corners: number, seed: number): Art {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [turn, reach] = [0.618, 0.414].map((step) => ((seed * 7 + corner + 1) * step) % 1) as [
      number,
      number,
    ];
    const angle = (2 * Math.PI * (corner + 0.5 * turn)) / corners;
    return [Math.cos(angle), Math.sin(angle)].map((share) => Math.round(18 + (14 + 4 * reach) * share));
  });
  return { markup: `<polygon points="${points.join(' ')}" fill="#fff"/>` };
}

const chips = Object.fromEntries(CHIPS.map(({ name, corners }, index) => [name, chip(corners, index)]));

/** The sprites that the effects themselves draw with. Every sheet for them includes these. */
export const SHAPES = {
  disc: shape('<circle cx="18" cy="18" r="18"/>'),
  tile: shape('<rect width="36" height="36" rx="3"/>'),
  ...(chips as Record<Chip, Art>),
};

export type Shape = keyof typeof SHAPES;
