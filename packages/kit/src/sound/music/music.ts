/** A sound made of sine waves, which is sampled once and then played at any pitch. */
export interface Instrument {
  /** Each sine wave's frequency as a multiple of the note's, and its level. */
  partials: [ratio: number, level: number][];
  /** The peak of a note, from 0 to 1. */
  volume: number;
  attackMs: number;
  /** How long a held note takes to die away. No note lasts over 4 s. */
  ringMs: number;
  /** How long a note takes to fade once it is let go. */
  releaseMs: number;
  /** At 1, a partial of twice the frequency dies twice as fast. At 0, all die together. */
  damping?: number;
  /** Doubles each partial, this many cents apart. */
  chorus?: number;
  /** In cents. */
  vibrato?: number;
  /** Semitones above its pitch from which a note falls, as a drum's does. */
  drop?: number;
  /** A band of noise around a frequency: a breath, a finger or a shaker. */
  noise?: { level: number; hz: number; ringMs: number };
  /** From -1, left, to 1. */
  pan?: number;
}

export interface Note {
  instrument: Instrument;
  /** A MIDI number: 60 is middle C. */
  pitch: number;
  /** Where in its beat it begins, from 0 up to 1. */
  at: number;
  /** How long it is held. */
  beats: number;
  /** From 0 to 2. */
  gain: number;
}

/** What plays in a scene. A beat is whatever unit the music is written in, often a bar. */
export interface Track {
  /** A track of another name begins afresh. */
  name: string;
  beatMs: number;
  /** In beats, for music that keeps in step with the game. Without it the track has a clock of its own. */
  position?: number;
  /** The notes that begin in a beat, counted from 0. It is asked shortly before the beat. */
  notesAt(beat: number): Note[];
}

export interface Listener {
  /** A spectator has none. */
  seat: number | null;
  /** A whole number that differs from run to run, and is the same in a run's replay. */
  seed: number;
}

/** The default export of a game's `music.ts`. It is called on every frame, and gives nothing for silence. */
export type Music<Scene = unknown> = (scene: Scene, listener: Listener) => Track | undefined;
