import { cycle, instruments, type Music, melody, pitches } from 'hoofbeat/view';

const CHORDS = ['C3 G3 E4', 'A2 E3 C4', 'F2 C3 A3', 'G2 D3 B3'].map(pitches);
const RIPPLE = melody('1 (2) 3 (2) (3) (2)');
const TUNE = melody('E5 - D5 | C5 | A4 - C5 | D5 | G5 - E5 | C5 - E5 | F5 E5 C5 | D5 - .');

const music: Music = () => ({
  name: 'play',
  beatMs: 2400,
  notesAt: (bar) => [
    ...RIPPLE(bar, instruments.harp, { chord: cycle(CHORDS, bar) }),
    // The tune rests for every second verse.
    ...(bar % 16 < 8 ? TUNE(bar, instruments.bell, { gain: 0.7 }) : []),
  ],
});

export default music;
