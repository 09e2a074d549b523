import { settings } from 'hoofbeat/view';

export const WHITE = 0xffffff;
export const INK = 0x1f2226;
export const YELLOW = 0xfdcd56;
export const ORANGE = 0xf49200;
export const BLUE = 0x53afef;
export const GREEN = 0x7ab357;
export const RED = 0xdf2540;
export const SCARLET = 0xff4d63;
export const BROWN = 0xc1694f;
export const PINK = 0xff8a96;
export const PURPLE = 0xaa8dd8;
export const VIOLET = 0xc48cff;
export const TEAL = 0x19b89a;
export const MAGENTA = 0xff7ac2;
export const STEEL = 0xccd6dd;
export const FROST = 0xcdeeff;

export const FLAME = [YELLOW, ORANGE, RED];
export const STONE = [0xe8edf1, 0xccd6dd, 0xa5b3bd, 0x7f8f9a];
export const CONFETTI = [YELLOW, BLUE, GREEN, RED, WHITE];

/** What a legal square leads to. */
const SIGNALS = {
  usual: { free: WHITE, prize: YELLOW, strike: ORANGE, danger: SCARLET },
  safe: { free: WHITE, prize: 0xffd21f, strike: 0x2f8fff, danger: 0xff5a1f },
};

export const signals = () => SIGNALS[settings.safePalette.value ? 'safe' : 'usual'];
