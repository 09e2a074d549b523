import { expect, test } from 'vitest';
import { instruments } from './instruments.ts';
import { melody, pitches } from './melody.ts';

const read = (text: string, beat: number, playing = {}) =>
  melody(text)(beat, instruments.harp, playing).map(({ pitch, at, beats, gain }) => [pitch, at, beats, gain]);

test('notes have their MIDI numbers', () => {
  expect(pitches('C4 A4 F#3 Bb5')).toEqual([60, 69, 54, 82]);
});

test('the words of a beat share it, and a held note goes on into the next', () => {
  const text = 'C4 . (D4) E4+G4 | - .';
  expect(read(text, 0)).toEqual([
    [60, 0, 0.25, 1],
    [62, 0.5, 0.25, 0.55],
    [64, 0.75, 0.75, 1],
    [67, 0.75, 0.75, 1],
  ]);
  expect(read(text, 1)).toEqual([]);
  expect(read(text, 2)).toEqual(read(text, 0));
});

test('a number is a note of the chord', () => {
  expect(read('2', 0, { chord: [50, 55], transpose: 12, gain: 0.5 })).toEqual([[67, 0, 1, 0.5]]);
});

test('a word that is no note, and a number beyond the chord, are named', () => {
  expect(() => melody('C4 H4')).toThrow('"H4" is not a note');
  expect(() => read('3', 0, { chord: [50] })).toThrow('too few notes for "3"');
});
