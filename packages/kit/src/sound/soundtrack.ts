import type { Frame, Source } from '../board/source.ts';
import type { Bank } from './bank.ts';
import { Mixer } from './mixer.ts';
import type { Music } from './music/music.ts';
import { Sampler } from './music/sampler.ts';
import { Sequencer } from './music/sequencer.ts';
import { type SoundCue, soundsOf } from './voices.ts';

const SAMPLE_RATE_HZ = 48_000;
/** Music is still playing where a recording ends. */
const FADE_OUT_SECONDS = 0.3;
/** A sound costs time from when it is booked, so a render stops about this often to book the next few. */
const STRETCH_SECONDS = 2;

type Step = [atSeconds: number, act: () => unknown];

interface Recording {
  bank: Bank;
  music?: Music;
  source: Pick<Source, 'header' | 'seat'>;
  lengthMs: number;
}

/** What a board sounds like, mixed without a clock. Times count from the recording's start, and come in order. */
export interface Soundtrack {
  hear(cue: SoundCue, atMs: number): void;
  follow(frame: Frame, atMs: number): void;
  render(): Promise<AudioBuffer>;
}

export function recordSoundtrack({ bank, music, source, lengthMs }: Recording): Soundtrack {
  const seconds = lengthMs / 1000;
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE_HZ), SAMPLE_RATE_HZ);
  const mixer = new Mixer(context.destination);
  mixer.music.gain.setTargetAtTime(0, Math.max(0, seconds - FADE_OUT_SECONDS), FADE_OUT_SECONDS / 6);
  const sampler = new Sampler(mixer.music);
  const steps: Step[] = [];
  const sequencer =
    music &&
    new Sequencer(music, source, {
      play: (booking, atSeconds) => steps.push([atSeconds, () => sampler.play(booking, atSeconds)]),
      stop: (atSeconds) => steps.push([atSeconds, () => sampler.stop(atSeconds)]),
    });
  return {
    hear(cue, atMs) {
      const atSeconds = atMs / 1000;
      const { voices, stops } = soundsOf(bank, cue, source.seat, Math.random);
      for (const voice of voices) steps.push([atSeconds, () => mixer.play(voice, atSeconds)]);
      for (const moment of stops) steps.push([atSeconds, () => mixer.stop(moment, atSeconds)]);
    },
    follow: (frame, atMs) => sequencer?.follow(frame, atMs / 1000),
    render: () => render(context, steps),
  };
}

async function render(context: OfflineAudioContext, steps: Step[]): Promise<AudioBuffer> {
  // Firefox cannot suspend a render.
  const stretchSeconds = 'suspend' in context ? STRETCH_SECONDS : Infinity;
  let rendering: Promise<AudioBuffer> | undefined;
  function goOn(): Promise<AudioBuffer> {
    if (rendering) context.resume();
    rendering ??= context.startRendering();
    return rendering;
  }
  for (const [atSeconds, act] of steps) {
    if (atSeconds > context.currentTime + 2 * stretchSeconds) {
      const suspended = context.suspend(atSeconds - stretchSeconds);
      goOn();
      await suspended;
    }
    // A stop would miss a sound that is still being made.
    await act();
  }
  return goOn();
}
