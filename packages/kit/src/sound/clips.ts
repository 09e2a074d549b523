import { createBirpc } from 'birpc';
import type { Clip } from './bank.ts';
import { crush } from './crush.ts';
import { CLIP_DEFAULTS, SYNTH_DEFAULTS, SYNTH_RATE_HZ } from './defaults.ts';
import type { synthesise } from './synth.ts';

/** A long clip takes several frames' time to make, so none is made on the page's thread. */
const worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' });
const synthesiser = createBirpc<{ synthesise: typeof synthesise }>(
  {},
  {
    post: (message) => worker.postMessage(message),
    on: (hear) => worker.addEventListener('message', ({ data }) => hear(data)),
  },
);

/** An edited clip is a new object, so it is made again and the old buffer is let go. */
const buffers = new WeakMap<Clip, Promise<AudioBuffer | undefined>>();

/** Makes or decodes a clip on its first use. One that cannot be had is reported once, and stays silent. */
export function bufferOf(context: BaseAudioContext, clip: Clip): Promise<AudioBuffer | undefined> {
  const report = (error: Error): undefined =>
    void console.error(`No sound from ${clip.file ?? 'the synthesiser'}: ${error}`);
  const buffer = buffers.get(clip) ?? make(context, clip).catch(report);
  buffers.set(clip, buffer);
  return buffer;
}

async function make(context: BaseAudioContext, clip: Clip): Promise<AudioBuffer> {
  const { bitDepth, rateDivisor } = { ...CLIP_DEFAULTS, ...clip };
  const buffer = clip.file ? await decode(context, clip.file) : await build(clip);
  if (bitDepth === CLIP_DEFAULTS.bitDepth && rateDivisor === CLIP_DEFAULTS.rateDivisor) return buffer;
  for (let channel = 0; channel < buffer.numberOfChannels; channel++)
    crush(buffer.getChannelData(channel), bitDepth, rateDivisor);
  return buffer;
}

async function decode(context: BaseAudioContext, file: string): Promise<AudioBuffer> {
  const response = await fetch(`assets/sounds/${file}`);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return context.decodeAudioData(await response.arrayBuffer());
}

async function build(clip: Clip): Promise<AudioBuffer> {
  const samples = await synthesiser.synthesise({ ...SYNTH_DEFAULTS, ...clip.synth });
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SYNTH_RATE_HZ });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
