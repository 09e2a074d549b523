import { Mixer } from '@hoofbeat/kit/sound/mixer.ts';
import { bindingsFor, type SoundCue, voicesOf } from '@hoofbeat/kit/sound/voices.ts';
import { loadBank } from '../games/banks.ts';

const SAMPLE_RATE_HZ = 48_000;

export interface Heard {
  cue: SoundCue;
  clipMs: number;
}

/** What a spectator would have heard. */
export async function mixSoundtrack(game: string, heard: Heard[], lengthMs: number): Promise<AudioBuffer> {
  const bank = (await loadBank(game)).value;
  const context = new OfflineAudioContext(2, Math.ceil((lengthMs * SAMPLE_RATE_HZ) / 1000), SAMPLE_RATE_HZ);
  const mixer = new Mixer(context.destination);
  for (const { cue, clipMs } of heard) {
    const own = { ...cue, own: true };
    const bindings = bindingsFor(bank, own);
    for (const voice of bindings.flatMap((binding) => voicesOf(bank, binding, Math.random)))
      await mixer.play(voice, clipMs / 1000);
    for (const moment of bindings.flatMap(({ stop = [] }) => stop)) mixer.stop(moment, clipMs / 1000);
  }
  return context.startRendering();
}
