import { createBirpc } from 'birpc';
import { SYNTH_RATE_HZ } from './defaults.ts';
import type { makeSample } from './music/sample.ts';
import type { synthesise } from './synth.ts';

/** A long sound takes several frames' time to make, so none is made on the page's thread. */
const worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' });

export const synthesiser = createBirpc<{ synthesise: typeof synthesise; makeSample: typeof makeSample }>(
  {},
  {
    post: (message) => worker.postMessage(message),
    on: (hear) => worker.addEventListener('message', ({ data }) => hear(data)),
  },
);

export function toBuffer(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SYNTH_RATE_HZ });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
