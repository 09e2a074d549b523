import { line, OUTLINE, SHAPES, shape } from 'hoofbeat/art';

const bothEyes = (eye: (y: number) => string): { markup: string; bare: true } => ({
  markup: [10, 26]
    .map(
      (y) => `<circle cx="19" cy="${y}" r="7" fill="#fff" stroke="${OUTLINE}" stroke-width="1.8"/>${eye(y)}`,
    )
    .join(''),
  bare: true,
});

/**
 * All of the game's art. Faces and arrows look to the right.
 * @public The build reads it, to pack the sheet.
 */
export const SPRITES = {
  ...SHAPES,
  apple: { emoji: '🍎' },
  cherries: { emoji: '🍒' },
  grapes: { emoji: '🍇' },
  tangerine: { emoji: '🍊' },
  pear: { emoji: '🍐' },
  peach: { emoji: '🍑' },
  melon: { emoji: '🍉' },
  heart: { emoji: '💖' },
  'broken-heart': { emoji: '💔' },
  rock: { emoji: '🪨' },
  star: { emoji: '⭐' },
  bang: { emoji: '💥' },
  bead: shape('<rect width="36" height="36" rx="11"/>'),
  frame: shape(
    '<rect x="2" y="2" width="32" height="32" rx="9" fill-opacity="0.2" stroke="#fff" stroke-width="3"/>',
  ),
  ring: shape('<circle cx="18" cy="18" r="16.5" fill="none" stroke="#fff" stroke-width="2"/>'),
  arrow: shape(line('M13 8l10 10-10 10', 6)),
  cross: {
    markup: line('M8 8l20 20M28 8L8 28', 12, OUTLINE) + line('M8 8l20 20M28 8L8 28', 7, '#ff5468'),
    bare: true,
  },
  tongue: shape(line('M8 18h18l6-5m-6 5l6 5', 3.4, '#f2566b')),
  eyes: bothEyes((y) => `<circle cx="21.5" cy="${y}" r="3.6" fill="${OUTLINE}"/>`),
  'shut-eyes': bothEyes((y) => line(`M18 ${y - 4}q4 4 0 8`, 2.2, OUTLINE)),
  'dazed-eyes': bothEyes((y) => line(`M16 ${y - 3}l6 6m0-6l-6 6`, 2.2, OUTLINE)),
} as const;

export type Sprite = keyof typeof SPRITES;
