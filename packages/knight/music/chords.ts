import { pitches } from 'hoofbeat/view';

/** The bass's root and fifth, and then four notes that lie close to those of the other chords. */
export const CHORDS = {
  Am: pitches('A2 E2 A3 C4 E4 A4'),
  Bb: pitches('Bb2 F2 Bb3 D4 F4 Bb4'),
  C: pitches('C3 G2 G3 C4 E4 G4'),
  D: pitches('D3 A2 A3 D4 F#4 A4'),
  Dm: pitches('D3 A2 A3 D4 F4 A4'),
  E: pitches('E2 B2 G#3 B3 E4 G#4'),
  Em: pitches('E2 B2 G3 B3 E4 G4'),
  F: pitches('F2 C3 A3 C4 F4 A4'),
  G: pitches('G2 D3 G3 B3 D4 G4'),
};
