/** Art is drawn in a square of this side, as Twemoji is. Its cell leaves room for the outline and for mipmaps. */
export const ART_SIDE = 36;
export const CELL_SIDE = 42;
export const OUTLINE = '#1f2226';

/** A Twemoji, whose markup `edit` may change, or SVG markup. Both get a dark outline, unless they are `bare`. */
export type Art = ({ emoji: string; edit?(markup: string): string } | { markup: string }) & { bare?: true };

/** What `import sheet from './sprites.ts?atlas'` gives: one SVG file, with the sprites in rows of cells. */
export interface Sheet {
  url: string;
  names: string[];
  columns: number;
}
