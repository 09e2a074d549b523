import { settings } from 'hoofbeat/view';

export interface SnakeColours {
  head: number;
  tail: number;
}

/** The first is "you". */
const SNAKES: SnakeColours[] = [
  { head: 0xa5e06f, tail: 0x3f7d45 },
  { head: 0x7cc8fa, tail: 0x2c669e },
  { head: 0xffb347, tail: 0xa8551c },
  { head: 0xe79cf2, tail: 0x7f459c },
];

/** These differ in lightness too, and shade less toward the tail, where two could come to look alike. */
const SAFE_SNAKES: SnakeColours[] = [
  { head: 0xffe14d, tail: 0xe0c020 },
  { head: 0x4d9bff, tail: 0x2f6fe0 },
  { head: 0xe8562c, tail: 0xb23c14 },
  { head: 0xffffff, tail: 0xd2e6e6 },
];

export const AMBER = 0xfdcd56;
export const RED = 0xdf2540;
export const GREY = 0x8d9094;
export const GHOST = 0xbfe3ff;
export const INK = 0x18191a;

export function coloursOf(seat: number, ownSeat: number | null): SnakeColours {
  const place = seat === ownSeat ? 0 : seat < (ownSeat ?? 0) ? seat + 1 : seat;
  return (settings.safePalette.value ? SAFE_SNAKES : SNAKES)[place] as SnakeColours;
}

/** A lone snake's. Without red cones, the usual red is nearly as dark as the field. */
export const loneAppleColour = (): number => (settings.safePalette.value ? 0xe8562c : RED);

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
