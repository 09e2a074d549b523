import { cycle, instruments, melody, type Note } from 'hoofbeat/view';
import type { Scene, SceneBoss } from '../rules/scene.ts';
import {
  BANNER,
  BARS_PER_CHORD,
  BARS_PER_THEME,
  BOSS_THEMES,
  DUSK,
  JIG,
  MEADOW,
  RIDE,
  type Theme,
} from './themes.ts';

const { bass, bell, drum, flute, harp, horn, lute, shaker, strings } = instruments;

// The lengths of the next three lists share no factor, so a theme is played the same way only after 165 others.
const FORM = [RIDE, RIDE, MEADOW, RIDE, JIG, JIG, DUSK, BANNER, MEADOW, BANNER, DUSK];
/** Who has the tune. One verse in five has none, to rest the ear. */
const LEADS = [flute, harp, flute, undefined, bell];
const PICKING = [
  {
    calm: melody('3 . (4) 5 . . | 6 . (5) 4 . .'),
    busy: melody('3 (4) (5) 6 (5) (4) | 3 (5) (4) 6 (4) (5)'),
  },
  {
    calm: melody('3 (5) (6) . . . | 4 (5) . . . (4)'),
    busy: melody('3 (5) (6) 4 (5) (6) | 3 (5) (6) 5 (4) (3)'),
  },
  { calm: melody('3 . (5) 4 . (6) | 3 5 4'), busy: melody('3+5 . (4) 4+6 . (5) | 3+5 (4) 4+6 (5) 3+5 (4)') },
];

const PAD = melody('3+4+5 | -');
const HORN_CALL = melody('3 | - - - . . (3) | 4 | - . | 5 | - - - . . (4) | 3 | - .');
const BASS = {
  opener: melody('1 | - .'),
  middle: melody('1 - - . . (1) | 2 - - . . .'),
  spike: melody('1 . (1) 2 . (1) | 1 . (1) 2 . (2)'),
};
const SHAKER = {
  opener: melody('.'),
  middle: melody('. . (C4) C4 . (C4)'),
  spike: melody('. (C4) (C4) C4 (C4) (C4)'),
};
// No drum falls on the beat itself, which has a sound of its own that the player must hear.
const GALLOP = melody('. . (E3) A2 . (E3) | . . (E3) A2 (E3) (E3) | . . (E3) A2 . (E3) | . (E3) E3 C3 C3 A2');
const WAR_DRUMS = melody(
  '. (A2) (A2) E2 . A2 | . (A2) (A2) E2 A2 A2 | . (A2) (A2) E2 . A2 | . E3 C3 A2 A2 E2',
);
const HEARTBEAT = melody('. E2 . . . .');
const GLINTS = melody('3 (4) (5) 6 (5) (4)');
const HARP = melody('1 (3) (4) 5 (4) (3) | 2 (3) (5) 6 . .');

const chordAt = ({ chords }: Theme, bar: number): number[] => cycle(chords, Math.floor(bar / BARS_PER_CHORD));
const verseAt = (bar: number, seed: number): number => seed + Math.floor(bar / BARS_PER_THEME);

/** A bar of play: more layers as a chunk follows a chunk, and a boss's own theme while it is on the board. */
export function marchBar(bar: number, { chunk, boss, beat, lives }: Scene, seed: number): Note[] {
  const verse = verseAt(bar, seed);
  const theme = cycle(FORM, verse);
  const chord = chordAt(boss ? BOSS_THEMES[boss.id] : theme, bar);
  if (beat.holdBeats > 0)
    return [...PAD(bar, strings, { chord }), ...GLINTS(bar, bell, { chord, gain: 0.5, transpose: 12 })];
  if (boss) return bossBar(bar, boss, chord);

  const { kind } = chunk;
  const lead = cycle(LEADS, verse);
  const { calm, busy } = cycle(PICKING, verse);
  return [
    ...PAD(bar, strings, { chord }),
    ...BASS[kind](bar, bass, { chord }),
    ...(kind === 'opener' ? calm : busy)(bar, lute, { chord, gain: lead ? 0.85 : 1.1 }),
    ...SHAKER[kind](bar, shaker),
    ...(lead ? theme.tune(bar, lead) : []),
    ...(kind === 'spike' ? [...GALLOP(bar, drum), ...HORN_CALL(bar, horn, { chord, gain: 0.55 })] : []),
    ...(lives === 1 ? HEARTBEAT(bar, drum, { gain: 0.8 }) : []),
  ];
}

function bossBar(bar: number, { id, cornered }: SceneBoss, chord: number[]): Note[] {
  const { tune } = BOSS_THEMES[id];
  const verse = Math.floor(bar / BARS_PER_THEME);
  return [
    ...PAD(bar, strings, { chord }),
    ...BASS.spike(bar, bass, { chord }),
    ...cycle(PICKING, verse).busy(bar, lute, { chord, gain: 0.7 }),
    ...SHAKER.spike(bar, shaker),
    ...WAR_DRUMS(bar, drum, { gain: 1.3 }),
    ...tune(bar, horn, { gain: 1.6 }),
    ...(id === 'queen' ? tune(bar, harp, { transpose: 12, gain: 0.7 }) : []),
    ...(id !== 'queen' && verse % 2 === 1 ? tune(bar, flute, { transpose: 12, gain: 0.6 }) : []),
    ...(cornered ? GLINTS(bar, bell, { chord, gain: 0.5, transpose: 12 }) : []),
  ];
}

/** A bar between two stages: the gentler themes, slowly. */
export function cardBar(bar: number, seed: number): Note[] {
  const verse = verseAt(bar, seed);
  const theme = cycle([MEADOW, BANNER, DUSK, RIDE], verse);
  const chord = chordAt(theme, bar);
  const lead = cycle([bell, flute, undefined], verse);
  return [
    ...PAD(bar, strings, { chord, gain: 0.8 }),
    ...HARP(bar, harp, { chord, gain: 0.8 }),
    ...(lead ? theme.tune(bar, lead, { gain: 0.75 }) : []),
  ];
}
