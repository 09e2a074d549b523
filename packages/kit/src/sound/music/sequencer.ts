import type { Frame, Source } from '../../board/source.ts';
import type { Music, Note, Track } from './music.ts';

/** Notes are booked this far ahead, so that a slow frame leaves no gap. */
const AHEAD_SECONDS = 0.25;
/** Music that is further than this from the game starts again where the game is. */
const MAX_DRIFT_SECONDS = 0.25;
/** The share of a smaller drift that each frame makes up. Frames jitter, and the music must not. */
const CATCH_UP = 0.1;
/** How many beats a start looks back for notes that are still held. */
const HELD_BEATS = 4;
const MIN_BEAT_MS = 100;
const MAX_NOTES_PER_BEAT = 64;
/** A replay's music keeps its pitch and changes its tempo. Beyond these speeds it would be no music. */
const SPEEDS = { least: 0.5, most: 2 };

export interface Booking {
  note: Note;
  /** On the audio clock. It is in the past for a note that is joined late. */
  startSeconds: number;
  heldSeconds: number;
}

export interface Performer {
  play(booking: Booking, nowSeconds: number): void;
  /** Fades out all that sounds or is booked. */
  stop(nowSeconds: number): void;
}

interface Playhead {
  /** When `position` was last right, and how fast it has moved since. */
  atSeconds: number;
  beatSeconds: number;
  nextBeat: number;
  /** Asked for and not yet booked, with `at` counted from the first beat. */
  waiting: Note[];
}

/** Follows a board's frames, and books each note of its game's music shortly before it is due. */
export class Sequencer {
  readonly #music: Music;
  readonly #source: Pick<Source, 'header' | 'seat'>;
  readonly #performer: Performer;
  readonly #seed: number;
  /** The last frame's, which is null before the first. */
  #track: Track | undefined | null = null;
  #position = 0;
  /** There is none while the music is stopped. */
  #playhead: Playhead | undefined;

  constructor(music: Music, source: Pick<Source, 'header' | 'seat'>, performer: Performer) {
    this.#music = music;
    this.#source = source;
    this.#performer = performer;
    this.#seed = [...source.header.id].reduce(
      (hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003,
      0,
    );
  }

  follow(
    { scene, timeMs, elapsedMs, jumped, speed = elapsedMs > 0 ? 1 : 0 }: Frame,
    nowSeconds: number,
  ): void {
    const last = this.#track;
    const track = this.#music(scene, { seat: this.#source.seat, seed: this.#seed });
    this.#track = track;
    if (track) requireClock(track);
    if (jumped || track?.name !== last?.name) {
      this.stop(nowSeconds);
      this.#position = track && (jumped || last === null) ? timeMs / track.beatMs : 0;
    } else if (!track || speed < SPEEDS.least || speed > SPEEDS.most) this.stop(nowSeconds);
    else if (track.position === undefined || track.position !== last?.position)
      this.#book(track, this.#moveOn(track, track.beatMs / 1000 / speed, nowSeconds));
    // The game stands still, as in a countdown or a stall.
    else if (this.#playhead && nowSeconds - this.#playhead.atSeconds > AHEAD_SECONDS) this.stop(nowSeconds);
  }

  /** The next frame starts it again. */
  stop(nowSeconds: number): void {
    if (this.#playhead) this.#performer.stop(nowSeconds);
    this.#playhead = undefined;
  }

  #moveOn({ position }: Track, beatSeconds: number, atSeconds: number): Playhead {
    if (this.#playhead) {
      this.#position += (atSeconds - this.#playhead.atSeconds) / this.#playhead.beatSeconds;
      const drift = (position ?? this.#position) - this.#position;
      this.#position += drift * CATCH_UP;
      const hasMissedBeats = this.#position > this.#playhead.nextBeat + HELD_BEATS;
      if (hasMissedBeats || Math.abs(drift) * beatSeconds > MAX_DRIFT_SECONDS) this.stop(atSeconds);
    }
    if (!this.#playhead) this.#position = position ?? this.#position;
    const start = { nextBeat: Math.max(0, Math.floor(this.#position) - HELD_BEATS), waiting: [] };
    this.#playhead = { ...(this.#playhead ?? start), atSeconds, beatSeconds };
    return this.#playhead;
  }

  #book(track: Track, playhead: Playhead): void {
    const { atSeconds, beatSeconds } = playhead;
    const horizon = this.#position + AHEAD_SECONDS / beatSeconds;
    for (; playhead.nextBeat < horizon; playhead.nextBeat++) {
      const beat = playhead.nextBeat;
      playhead.waiting.push(...requireNotes(track, beat).map((note) => ({ ...note, at: beat + note.at })));
    }
    for (const note of playhead.waiting) {
      if (note.at >= horizon || note.at + note.beats <= this.#position) continue;
      const startSeconds = atSeconds + (note.at - this.#position) * beatSeconds;
      this.#performer.play({ note, startSeconds, heldSeconds: note.beats * beatSeconds }, atSeconds);
    }
    playhead.waiting = playhead.waiting.filter(({ at }) => at >= horizon);
  }
}

function requireClock({ name, beatMs, position = 0 }: Track): void {
  if (!(beatMs >= MIN_BEAT_MS && Number.isFinite(beatMs + position)))
    throw new Error(
      `The track ${name} needs a beatMs of at least ${MIN_BEAT_MS}, and a position that is a number.`,
    );
}

function requireNotes(track: Track, beat: number): Note[] {
  const notes = track.notesAt(beat);
  const place = `Beat ${beat} of the track ${track.name}`;
  if (notes.length > MAX_NOTES_PER_BEAT) throw new Error(`${place} has over ${MAX_NOTES_PER_BEAT} notes.`);
  const fits = ({ pitch, at, beats, gain }: Note): boolean =>
    pitch >= 0 &&
    pitch <= 127 &&
    at >= 0 &&
    at < 1 &&
    beats > 0 &&
    beats < Infinity &&
    gain >= 0 &&
    gain <= 2;
  const wrong = notes.find((note) => !fits(note));
  if (wrong)
    throw new Error(
      `${place} has a note out of range: ${JSON.stringify({ ...wrong, instrument: undefined })}`,
    );
  return notes;
}
