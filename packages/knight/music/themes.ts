import { type Melody, melody } from 'hoofbeat/view';
import type { BossId } from '../rules/ids.ts';
import { CHORDS } from './chords.ts';

/** One beat of the march is one bar of 6/8. */
export const BARS_PER_CHORD = 2;
export const BARS_PER_THEME = 16;

export interface Theme {
  chords: number[][];
  tune: Melody;
}

/** Each line is a chord, and the tune's two bars over it. */
const theme = (...lines: [keyof typeof CHORDS, string][]): Theme => ({
  chords: lines.map(([chord]) => CHORDS[chord]),
  tune: melody(lines.map(([, bars]) => bars).join('|')),
});

// All are in A minor or C major, as the game's effects are. The motif is a knight's move: two steps and a leap.

export const RIDE = theme(
  ['Am', 'A4 - (B4) C5 - - | E5 - - - - (D5)'],
  ['C', 'C5 - (D5) E5 - - | G5 E5'],
  ['G', 'D5 - (C5) B4 - - | G4 - (A4) B4 - D5'],
  ['Em', 'B4 | - .'],
  ['Am', 'A4 - (B4) C5 - - | E5 - - - - (G5)'],
  ['F', 'A5 - (G5) F5 - (E5) | F5 C5'],
  ['G', 'D5 - (E5) D5 - (C5) | B4 - - G4 - (B4)'],
  ['Am', 'A4 | - .'],
);

/** The leap alone, made wider. */
export const MEADOW = theme(
  ['F', 'C5 F5 | A5 - - - (G5) (F5)'],
  ['C', 'E5 G5 | C5 - - - . .'],
  ['Dm', 'D5 F5 | A5 - - - (G5) (F5)'],
  ['Am', 'E5 | - - - . (C5) (B4)'],
  ['F', 'A4 C5 | F5 - (E5) F5 - A5'],
  ['C', 'G5 E5 | C5 - (D5) E5 - G5'],
  ['Dm', 'F5 - (E5) D5 - - | A4 - - D5 - (C5)'],
  ['Em', 'B4 | - .'],
);

/** In the Dorian mode, and in running notes. */
export const JIG = theme(
  ['Am', 'E5 (C5) (A4) A4 - (B4) | C5 (B4) (A4) E5 - -'],
  ['D', 'F#5 - (D5) A4 - (D5) | F#5 (E5) (D5) A4 - -'],
  ['Am', 'E5 (C5) (A4) A4 - (B4) | C5 (D5) (E5) A5 - -'],
  ['G', 'G5 - (D5) B4 - (C5) | D5 - - - . .'],
  ['Am', 'A5 - (E5) C5 - (E5) | A5 (G5) (E5) C5 - (E5)'],
  ['D', 'D5 - (F#5) A5 - (F#5) | D5 A4'],
  ['Em', 'B4 (C5) (D5) E5 - (G5) | E5 - (D5) B4 - (G4)'],
  ['Am', 'A4 | - .'],
);

/** The motif upside down. */
export const DUSK = theme(
  ['Dm', 'A5 - (G5) F5 - - | D5'],
  ['Am', 'E5 - (D5) C5 - - | A4'],
  ['F', 'A4 C5 | F5 - - - - (E5)'],
  ['G', 'D5 | - .'],
  ['Dm', 'A5 - (G5) F5 - - | D5 F5'],
  ['Am', 'E5 - (D5) C5 - - | A4 C5'],
  ['F', 'C5 A4 | F4 - - A4 - (C5)'],
  ['E', 'B4 | G#4 - - - . .'],
);

/** The motif in the major. */
export const BANNER = theme(
  ['C', 'C5 - (D5) E5 - - | G5 - - - - (E5)'],
  ['G', 'D5 B4 | G4 - - - . .'],
  ['Am', 'C5 - (D5) E5 - - | A5 - - - - (G5)'],
  ['Em', 'G5 E5 | B4 - - - . .'],
  ['F', 'A4 - (C5) F5 - - | A5 - (G5) F5 - -'],
  ['C', 'G5 - (F5) E5 - - | C5 E5'],
  ['F', 'F5 - (E5) C5 - - | A4 C5'],
  ['G', 'D5 | B4 - - - . .'],
);

/** Each grows out of the call with which its boss arrives. */
export const BOSS_THEMES: Record<BossId, Theme> = {
  rook: theme(
    ['Am', 'A3 A3 | G3 - A3 - - .'],
    ['Am', 'C4 C4 | B3 - C4 - - .'],
    ['F', 'F4 F4 | E4 - F4 - - .'],
    ['G', 'D4 B3 | G3 - - - . .'],
    ['Am', 'A4 A4 | G4 - A4 - - .'],
    ['Am', 'E4 E4 | D4 - E4 - - .'],
    ['Bb', 'F4 F4 | D4 Bb3'],
    ['E', 'B3 | G#3 - - - . .'],
  ),
  queen: theme(
    ['Dm', 'D4 (F4) (A4) D5 - - | A4 (F4) (D4) A3 - -'],
    ['Am', 'C4 (E4) (A4) C5 - - | B4 (A4) (E4) C4 - -'],
    ['E', 'B3 (E4) (G#4) B4 - - | A4 (G#4) (F4) E4 - (D4)'],
    ['Am', 'C4 - (B3) A3 - - | - .'],
    ['Dm', 'D4 (E4) (F4) A4 - (F4) | D4 - (F4) A4 - -'],
    ['Am', 'C4 (D4) (E4) A4 - (E4) | C4 - (E4) A4 - -'],
    ['F', 'A4 (G4) (F4) C4 - (F4) | A4 C5'],
    ['E', 'B4 (A4) (G#4) E4 - - | - .'],
  ),
  king: theme(
    ['Am', 'A3 E4 | F4 - E4 A4 - -'],
    ['F', 'A4 | F4 C4'],
    ['Dm', 'D4 A4 | Bb4 - A4 D5 - -'],
    ['E', 'B4 | G#4 E4'],
    ['Am', 'A3 E4 | F4 - E4 A4 - -'],
    ['F', 'C5 | A4 F4'],
    ['Bb', 'D5 Bb4 | F4 - - D4 - (F4)'],
    ['E', 'E4 | - .'],
  ),
};
