import { synthesiser, toBuffer } from '../synthesiser.ts';
import type { Instrument } from './music.ts';
import { createReverb } from './reverb.ts';
import type { Booking, Performer } from './sequencer.ts';

const MAX_NOTES = 64;
/** One sample serves the pitches around it. */
const SEMITONES_PER_SAMPLE = 6;
const REVERB_GAIN = 0.9;
const STOP_SECONDS = 0.25;
/** A note that is later than this joins part of the way in, and fades in over the same time. */
const LATE_SECONDS = 0.05;

const samples = new WeakMap<Instrument, Map<number, Promise<AudioBuffer>>>();

function sampleOf(instrument: Instrument, pitch: number): Promise<AudioBuffer> {
  const byPitch = samples.get(instrument) ?? new Map<number, Promise<AudioBuffer>>();
  const sample = byPitch.get(pitch) ?? synthesiser.makeSample(instrument, pitch).then(toBuffer);
  samples.set(instrument, byPitch.set(pitch, sample));
  return sample;
}

interface Playing {
  endSeconds: number;
  source?: AudioBufferSourceNode;
}

/** The notes between two stops, which fade out as one. */
interface Passage {
  level: GainNode;
  panners: Map<number, AudioNode>;
  playing: Set<Playing>;
  endSeconds: number;
}

/** Plays instruments' notes in a small hall. */
export class Sampler implements Performer {
  readonly #context: BaseAudioContext;
  readonly #hall: GainNode;
  #passage: Passage | undefined;

  constructor(output: AudioNode) {
    const { context } = output;
    this.#context = context;
    this.#hall = new GainNode(context);
    this.#hall.connect(output);
    this.#hall
      .connect(createReverb(context))
      .connect(new GainNode(context, { gain: REVERB_GAIN }))
      .connect(output);
  }

  async play({ note, startSeconds, heldSeconds }: Booking, nowSeconds: number): Promise<void> {
    const context = this.#context;
    const { instrument } = note;
    const passage = this.#currentPassage();
    const releaseSeconds = instrument.releaseMs / 1000;
    const playing: Playing = { endSeconds: startSeconds + heldSeconds + releaseSeconds };
    for (const other of passage.playing) if (other.endSeconds <= nowSeconds) passage.playing.delete(other);
    if (passage.playing.size >= MAX_NOTES) return;
    passage.playing.add(playing);

    const sampled = Math.round(note.pitch / SEMITONES_PER_SAMPLE) * SEMITONES_PER_SAMPLE;
    const buffer = await sampleOf(instrument, sampled);
    const fromSeconds = Math.max(startSeconds, nowSeconds, context.currentTime);
    const isLate = fromSeconds - startSeconds > LATE_SECONDS;
    if (fromSeconds >= Math.min(startSeconds + heldSeconds + LATE_SECONDS, passage.endSeconds)) return;

    const gain = instrument.volume * note.gain;
    const level = new GainNode(context, { gain: isLate ? 0 : gain });
    if (isLate) level.gain.setTargetAtTime(gain, fromSeconds, LATE_SECONDS / 3);
    level.gain.setTargetAtTime(0, Math.max(fromSeconds, startSeconds + heldSeconds), releaseSeconds / 6);
    const playbackRate = 2 ** ((note.pitch - sampled) / 12);
    playing.source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    playing.source.onended = () => level.disconnect();
    playing.source.connect(level).connect(this.#pannerOf(passage, instrument.pan ?? 0));
    playing.source.start(fromSeconds, isLate ? (fromSeconds - startSeconds) * playbackRate : 0);
    playing.source.stop(Math.min(playing.endSeconds, passage.endSeconds));
  }

  stop(nowSeconds: number): void {
    const passage = this.#passage;
    if (!passage) return;
    this.#passage = undefined;
    passage.endSeconds = nowSeconds + STOP_SECONDS;
    passage.level.gain.setTargetAtTime(0, nowSeconds, STOP_SECONDS / 6);
    for (const { source, endSeconds } of passage.playing)
      source?.stop(Math.min(endSeconds, passage.endSeconds));
  }

  #currentPassage(): Passage {
    if (this.#passage) return this.#passage;
    const level = new GainNode(this.#context);
    level.connect(this.#hall);
    this.#passage = { level, panners: new Map(), playing: new Set(), endSeconds: Infinity };
    return this.#passage;
  }

  #pannerOf({ level, panners }: Passage, pan: number): AudioNode {
    const panner = panners.get(pan) ?? new StereoPannerNode(this.#context, { pan });
    if (!panners.has(pan)) panner.connect(level);
    panners.set(pan, panner);
    return panner;
  }
}
