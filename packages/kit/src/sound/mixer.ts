import { bufferOf } from './clips.ts';
import type { Voice } from './voices.ts';

export const MAX_VOICES = 16;
/** Closer than this, two playings of a clip are heard as one that is twice as loud. */
const MIN_GAP_SECONDS = 0.03;
/** A voice that is stopped dead clicks. */
const CUT_SECONDS = 0.02;
/** Room for the limiter's make-up gain and for what slips past its attack. */
const HEADROOM = 0.7;

interface Playing extends Voice {
  startSeconds: number;
  endSeconds: number;
  level: GainNode;
  source?: AudioBufferSourceNode;
}

/** Mixes voices and music into one output, which no amount of them can overload. */
export class Mixer {
  /** All voices pass through it. */
  readonly effects: GainNode;
  /** Where music is connected. */
  readonly music: GainNode;
  readonly #context: BaseAudioContext;
  /** Oldest first. */
  readonly #playing = new Set<Playing>();

  constructor(output: AudioNode) {
    const { context } = output;
    this.#context = context;
    const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 3, ratio: 20, attack: 0 });
    limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(output);
    this.effects = new GainNode(context);
    this.music = new GainNode(context);
    for (const bus of [this.effects, this.music]) bus.connect(limiter);
  }

  /** Whether a voice sounds, waits to, or still loads. */
  get isSounding(): boolean {
    return [...this.#playing].some(({ endSeconds }) => endSeconds > this.#context.currentTime);
  }

  /** A recording, which is mixed before its clock runs, names the time of each playing and each stop. */
  async play(voice: Voice, atSeconds = this.#context.currentTime): Promise<void> {
    const context = this.#context;
    const startSeconds = atSeconds + voice.waitMs / 1000;
    for (const other of this.#playing) if (other.endSeconds <= atSeconds) this.#playing.delete(other);
    const others = [...this.#playing];
    const doubles = (other: Playing): boolean =>
      other.clip === voice.clip && Math.abs(other.startSeconds - startSeconds) < MIN_GAP_SECONDS;
    if (others.some(doubles)) return;
    if (others[0] && others.length >= MAX_VOICES) this.#cut(others[0], atSeconds);

    const level = new GainNode(context, { gain: voice.gain });
    const playing: Playing = { ...voice, startSeconds, endSeconds: Infinity, level };
    this.#playing.add(playing);
    const buffer = await bufferOf(context, voice.clip);
    if (!buffer) this.#playing.delete(playing);
    if (!buffer || !this.#playing.has(playing)) return;
    playing.endSeconds = startSeconds + (buffer.duration - voice.skipMs / 1000) / voice.pitch;
    playing.source = new AudioBufferSourceNode(context, { buffer, playbackRate: voice.pitch });
    playing.source.onended = () => level.disconnect();
    playing.source.connect(level).connect(this.effects);
    playing.source.start(startSeconds, voice.skipMs / 1000);
  }

  /** Stops one moment's voices or all of them, also those that still wait or load. */
  stop(moment?: string, atSeconds = this.#context.currentTime): void {
    for (const playing of this.#playing)
      if (moment === undefined || playing.moment === moment) this.#cut(playing, atSeconds);
  }

  #cut(playing: Playing, atSeconds: number): void {
    this.#playing.delete(playing);
    playing.level.gain.setTargetAtTime(0, atSeconds, CUT_SECONDS / 5);
    playing.source?.stop(atSeconds + CUT_SECONDS);
  }
}
