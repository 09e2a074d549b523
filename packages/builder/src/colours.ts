import type { ArcadeConfig } from '@hoofbeat/shared/config.ts';

export type Colours = Required<NonNullable<ArcadeConfig['colours']>>;

export const DEFAULT_COLOURS: Colours = { background: '#303132', text: '#e7e8e9', accent: '#fdcd56' };

/** What WCAG 2 asks of text. */
const LEAST_CONTRAST = 4.5;
/** The site's reds, greens and veils are made for a background no lighter than this. */
const LIGHTEST_BACKGROUND = '#404040';

function luminanceOf(colour: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** Why the site could not be read in these colours, if it could not. */
export function findUnreadable(colours: Colours): string | undefined {
  const background = luminanceOf(colours.background);
  if (background > luminanceOf(LIGHTEST_BACKGROUND))
    return `the background ${colours.background} is too light. Choose one as dark as ${LIGHTEST_BACKGROUND}, or darker`;
  const faint = (['text', 'accent'] as const).find(
    (part) => (luminanceOf(colours[part]) + 0.05) / (background + 0.05) < LEAST_CONTRAST,
  );
  return (
    faint && `the ${faint} ${colours[faint]} cannot be read on ${colours.background}. Choose a lighter one`
  );
}

export const styleOf = ({ background, text, accent }: Colours): string =>
  `:root { --background: ${background}; --text: ${text}; --accent: ${accent} }`;
