import type { Clip } from './bank.ts';
import { crush } from './crush.ts';
import { CLIP_DEFAULTS, SYNTH_DEFAULTS } from './defaults.ts';
import { echo, echoedLength } from './echo.ts';
import { synthesiser, toBuffer } from './synthesiser.ts';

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
  const { bitDepth, rateDivisor, echoMs } = { ...CLIP_DEFAULTS, ...clip };
  const buffer = clip.file ? await decode(context, clip.file) : await build(clip);
  if (bitDepth !== CLIP_DEFAULTS.bitDepth || rateDivisor !== CLIP_DEFAULTS.rateDivisor)
    for (let channel = 0; channel < buffer.numberOfChannels; channel++)
      crush(buffer.getChannelData(channel), bitDepth, rateDivisor);
  return echoMs > 0 ? withEcho(buffer, echoMs) : buffer;
}

function withEcho(dry: AudioBuffer, echoMs: number): AudioBuffer {
  const { numberOfChannels, sampleRate } = dry;
  const gap = Math.round((echoMs * sampleRate) / 1000);
  const wet = new AudioBuffer({ numberOfChannels, sampleRate, length: echoedLength(dry.length, gap) });
  for (let channel = 0; channel < numberOfChannels; channel++)
    wet.copyToChannel(echo(dry.getChannelData(channel), gap), channel);
  return wet;
}

async function decode(context: BaseAudioContext, file: string): Promise<AudioBuffer> {
  const response = await fetch(`assets/sounds/${file}`);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return context.decodeAudioData(await response.arrayBuffer());
}

const build = async (clip: Clip): Promise<AudioBuffer> =>
  toBuffer(await synthesiser.synthesise({ ...SYNTH_DEFAULTS, ...clip.synth }));
