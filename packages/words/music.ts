import { cycle, instruments, type Music, melody, type Note, pitches } from 'hoofbeat/view';
import type { WordsScene } from './rules/state.ts';

const { bell, flute, harp, piano, strings } = instruments;

/** A bar of 3/4, at 60 beats a minute. It is music to think by, so it has no drums and many rests. */
const BAR_MS = 3000;
const BARS_PER_VERSE = 8;

// In C major, as the effects are: a bass note, and three above it.
const C = pitches('C3 G3 B3 E4');
const Dm = pitches('D3 A3 C4 F4');
const Em = pitches('E3 G3 B3 D4');
const F = pitches('F2 A3 C4 E4');
const G = pitches('G2 G3 C4 D4');
const Am = pitches('A2 G3 C4 E4');

// Each tune asks a question in its first half, and answers it in its second.
const GARDEN = {
  chords: [F, C, F, C, Dm, Am, G, C],
  tune: melody('. A4 C5 | E5 - (D5) | C5 (A4) C5 | G4 | . F4 A4 | C5 - (E5) | D5 - (G4) | C5 - .'),
};
const PATH = {
  chords: [Am, Em, F, C, Am, Em, Dm, G],
  tune: melody('E5 - (C5) | B4 - (G4) | A4 | . | E5 - (G5) | D5 - (B4) | C5 (A4) (F4) | G4 - .'),
};
const POND = {
  chords: [Dm, G, Em, Am, Dm, F, G, C],
  tune: melody('. . (A4) | D5 | . . (B4) | E5 | F5 (E5) (D5) | C5 - (A4) | G4 (C5) (D5) | E5 - .'),
};

// The lengths of these lists share no factor, so a verse is played the same way only after 105 others.
const FORM = [GARDEN, PATH, GARDEN, POND, PATH, POND, GARDEN];
const LEADS = [piano, undefined, bell, flute, undefined];
const PATTERNS = [melody('. (2+3+4) -'), melody('. (2) (3) (4) - -'), melody('. (2+4) (3) | . (2+3) -')];

const BASS = melody('1');
const PAD = melody('2+4');
const RIPPLE = melody('. | . . . (3) (4) (2) | . | . . (4) . (3) .');

function barOf(bar: number, verse: number): Note[] {
  const { chords, tune } = cycle(FORM, verse);
  const chord = cycle(chords, bar);
  const lead = cycle(LEADS, verse);
  return [
    ...BASS(bar, piano, { chord, gain: 0.7 }),
    ...cycle(PATTERNS, verse)(bar, piano, { chord, gain: 0.7 }),
    ...PAD(bar, strings, { chord, gain: 0.6 }),
    ...(lead ? tune(bar, lead, { gain: 0.7 }) : RIPPLE(bar, harp, { chord, gain: 0.7, transpose: 12 })),
  ];
}

// The game's clock stands still while a lone player thinks, so the music has its own.
const music: Music<WordsScene> = ({ ending }, { seed }) =>
  ending
    ? undefined
    : { name: 'play', beatMs: BAR_MS, notesAt: (bar) => barOf(bar, seed + Math.floor(bar / BARS_PER_VERSE)) };

export default music;
