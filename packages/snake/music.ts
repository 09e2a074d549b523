import { cycle, instruments, type Music, melody, type Note, pitches } from 'hoofbeat/view';
import type { SnakeScene } from './rules/state.ts';

const { bass, bell, drum, harp, marimba, shaker, strings } = instruments;

/** A bar of 4/4, at 100 beats a minute. */
const BAR_MS = 2400;
const BARS_PER_VERSE = 8;
/** The snake's length at which each layer joins. */
const JOINS = { shaker: 8, pad: 16, drum: 28 };

// In C major, as the effects are: a bass note, and four above it.
const C = pitches('C3 G3 B3 D4 E4');
const Dm = pitches('D3 A3 C4 E4 F4');
const Em = pitches('E2 G3 B3 D4 E4');
const F = pitches('F2 A3 C4 E4 G4');
const G = pitches('G2 G3 A3 D4 E4');
const Am = pitches('A2 G3 A3 C4 E4');

// The tunes wind round a note and come back to it.
const COIL = {
  chords: [C, Am, F, G, C, Am, Dm, G],
  tune: melody(`
    E5 - (G5) E5 - (D5) E5 - | - - . . C5 (D5) E5 - | A4 - (C5) A4 - (G4) A4 - | - . |
    E5 - (G5) E5 - (D5) E5 - | - - . . A5 (G5) E5 - | D5 - (E5) D5 - (C5) A4 - | G4 .`),
};
const ORCHARD = {
  chords: [F, Em, Dm, C, F, Em, Am, G],
  tune: melody(`
    . . A4 (C5) E5 - - (G5) | - - E5 - D5 - . . | . . F4 (A4) C5 - - (E5) | - - D5 - G4 - . . |
    . . A4 (C5) E5 - - (A5) | - - G5 - E5 - (D5) - | C5 - (D5) C5 - A4 - (C5) | D5 .`),
};
const SHADE = {
  chords: [Am, F, C, G, Am, F, Dm, Em],
  tune: melody(`
    A5 - - (G5) E5 - - - | . . . (C5) E5 (G5) E5 - | G5 - - (E5) D5 - - - | . |
    A5 - - (G5) E5 - - - | . . . (C5) A4 (C5) E5 - | D5 - - (C5) A4 - (C5) - | B4 .`),
};

// The lengths of these lists share no factor, so a verse is played the same way only after 84 others.
const FORM = [COIL, ORCHARD, COIL, SHADE, ORCHARD, COIL, SHADE];
const LEADS = [harp, bell, undefined, marimba];
const PATTERNS = [
  melody('2 . (4) 3 . (5) 4 . | 2 . (4) 3 . (5) . (3)'),
  melody('2+4 . . (3+5) . . (2+4) . | . (3) 5 . (4) . (3) .'),
  melody('2 (3) . 5 . (4) . (3) | 2 . (4) . 5 (4) . .'),
];

const BASS = melody('1 - - (1) . . . . | 1 - - . . . (1) .');
const PAD = melody('2+4');
const SHAKER = melody('. (C4) C4 (C4) . (C4) C4 .');
const DRUM = melody('G2 . . (C3) . . (G2) . | G2 . . (C3) . (C3) . .');
const WARNING = melody('C3 (C3) (C3) C3 (C3) (C3) C3 (C3)');

function barOf(bar: number, verse: number, length: number, isWarned: boolean): Note[] {
  const { chords, tune } = cycle(FORM, verse);
  const chord = cycle(chords, bar);
  const lead = cycle(LEADS, verse);
  return [
    ...BASS(bar, bass, { chord, gain: 0.9 }),
    ...cycle(PATTERNS, verse)(bar, marimba, { chord, gain: 0.8 }),
    ...(lead ? tune(bar, lead, { gain: 0.85 }) : []),
    ...(length >= JOINS.shaker ? SHAKER(bar, shaker, { gain: 0.7 }) : []),
    ...(length >= JOINS.pad || !lead ? PAD(bar, strings, { chord }) : []),
    ...(isWarned || length >= JOINS.drum ? (isWarned ? WARNING : DRUM)(bar, drum, { gain: 0.7 }) : []),
  ];
}

const music: Music<SnakeScene> = ({ timeMs, snakes, waiting, closesAtMs, ending }, { seed }) => {
  if (waiting || ending) return undefined;
  return {
    name: 'play',
    beatMs: BAR_MS,
    position: timeMs / BAR_MS,
    notesAt(bar) {
      const longest = Math.max(...snakes.map(({ body }) => body.length));
      return barOf(bar, seed + Math.floor(bar / BARS_PER_VERSE), longest, closesAtMs !== null);
    },
  };
};

export default music;
