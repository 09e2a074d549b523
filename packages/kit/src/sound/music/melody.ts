import type { Instrument, Note } from './music.ts';

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11, '#': 1, b: -1 };
const SOFT_GAIN = 0.55;

interface Playing {
  /** The pitches that the numbers in the text stand for, from 1. */
  chord?: number[];
  gain?: number;
  /** In semitones. */
  transpose?: number;
}

/** Gives the notes that begin in a beat. After its last beat it starts over. */
export type Melody = (beat: number, instrument: Instrument, playing?: Playing) => Note[];

interface Written extends Pick<Note, 'at' | 'beats' | 'gain'> {
  pitchIn(chord: number[]): number | undefined;
}

function pitchOf(name: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!octave) throw new Error(`"${name}" is not a note, such as C4, F#3 or Bb5.`);
  return 12 * (Number(octave) + 1) + (SEMITONES[letter] ?? 0) + (SEMITONES[accidental] ?? 0);
}

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** The MIDI numbers of notes such as `A2 E3 C4`. */
export const pitches = (text: string): number[] => wordsOf(text).map(pitchOf);

function readNote(word: string, at: number, beats: number): Written[] {
  const soft = /^\((.+)\)$/.exec(word)?.[1];
  return (soft ?? word).split('+').map((name) => {
    const pitch = /^\d$/.test(name) ? undefined : pitchOf(name);
    return { at, beats, gain: soft ? SOFT_GAIN : 1, pitchIn: (chord) => pitch ?? chord[Number(name) - 1] };
  });
}

/**
 * Reads notes such as `A4 - (B4) C5+E5 | 1 . 2`. A `|` parts beats, and the words of a beat share it evenly.
 * A `-` holds on, a `.` rests, a `+` joins notes, brackets soften them, and a number is a note of the chord.
 */
export function melody(text: string): Melody {
  let held: Written[] = [];
  const beats = text.split('|').map((beat) =>
    wordsOf(beat).flatMap((word, index, { length }) => {
      if (word !== '-') held = word === '.' ? [] : readNote(word, index / length, 0);
      for (const note of held) note.beats += 1 / length;
      return word === '-' ? [] : held;
    }),
  );
  return (beat, instrument, { chord = [], gain = 1, transpose = 0 } = {}) =>
    (beats[beat % beats.length] ?? []).flatMap(({ pitchIn, ...note }) => {
      const pitch = pitchIn(chord);
      if (pitch === undefined) throw new Error(`The chord has too few notes for "${text}".`);
      return { ...note, instrument, pitch: pitch + transpose, gain: note.gain * gain };
    });
}

/** The element of a list that goes round and round. */
export const cycle = <Item>(list: readonly Item[], index: number): Item => list[index % list.length] as Item;
