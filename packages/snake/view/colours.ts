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

export const AMBER = 0xfdcd56;
export const RED = 0xdf2540;
export const GREY = 0x8d9094;
export const GHOST = 0xbfe3ff;
export const INK = 0x18191a;

export function coloursOf(seat: number, ownSeat: number | null): SnakeColours {
  const place = seat === ownSeat ? 0 : seat < (ownSeat ?? 0) ? seat + 1 : seat;
  return SNAKES[place] as SnakeColours;
}

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
