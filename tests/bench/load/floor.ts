import { join } from 'node:path';
import { build } from 'vite';
import type { Contender } from './contender.ts';
import { ON_SERVER_CORE } from './cores.ts';
import { hoofbeat } from './hoofbeat.ts';
import { launch } from './server.ts';

const FOLDER = join(import.meta.dirname, '../floor');

/** Hoofbeat's clients against a server that does nothing but its sockets. */
export async function prepareFloor(): Promise<Contender> {
  await build({ root: FOLDER, logLevel: 'warn', build: { ssr: 'server.ts', target: 'node20' } });
  return {
    name: 'Bare ws',
    start: () => launch(ON_SERVER_CORE, [join(FOLDER, 'dist/server.js')]),
    makeGuest: async () => '',
    open: hoofbeat.open,
    watch: async () => async (frames) => ({
      keptUp: frames > 0.475,
      pace: `${frames.toFixed(2)} frames a second`,
    }),
  };
}
