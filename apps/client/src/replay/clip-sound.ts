import { loadBank } from '../sound/banks.ts';
import { bufferOf } from '../sound/clips.ts';
import { bindingsFor, type SoundCue, voicesOf } from '../sound/voices.ts';

const SAMPLE_RATE_HZ = 48_000;

export interface Heard {
  cue: SoundCue;
  clipMs: number;
}

/** What a spectator would have heard. The page's mixer will not do, since it goes by the present moment. */
export async function mixSoundtrack(game: string, heard: Heard[], lengthMs: number): Promise<AudioBuffer> {
  const bank = (await loadBank(game)).value;
  const context = new OfflineAudioContext(2, Math.ceil((lengthMs * SAMPLE_RATE_HZ) / 1000), SAMPLE_RATE_HZ);
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, ratio: 20, attack: 0 });
  limiter.connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
  for (const { cue, clipMs } of heard) {
    const own = { ...cue, own: true };
    for (const voice of bindingsFor(bank, own).flatMap((binding) => voicesOf(bank, binding, Math.random))) {
      const buffer = await bufferOf(context, voice.clip);
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: voice.pitch });
      source.connect(new GainNode(context, { gain: voice.gain })).connect(limiter);
      source.start((clipMs + voice.waitMs) / 1000, voice.skipMs / 1000);
    }
  }
  return context.startRendering();
}
