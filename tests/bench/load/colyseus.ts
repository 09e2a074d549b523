import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { dependencies } from '../colyseus/package.json';
import type { Contender } from './contender.ts';
import { ON_SERVER_CORE } from './cores.ts';
import { launch } from './server.ts';

const FOLDER = join(import.meta.dirname, '../colyseus');
/** 5% short of 8, as Hoofbeat's seals may be. Its timers drift, so that it makes 7.9 with two thirds of its core idle. */
const HELD_STEPS_PER_SECOND = 7.6;

function install(): void {
  const [lock, installed] = [join(FOLDER, 'package-lock.json'), join(FOLDER, 'node_modules/.installed')];
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lock))) return;
  execSync('npm ci --ignore-scripts --loglevel=error', { cwd: FOLDER, stdio: ['ignore', 2, 2] });
  copyFileSync(lock, installed);
}

/** Installs the peer on first use, and builds it so that it too runs without a loader. */
export async function prepareColyseus(): Promise<Contender> {
  install();
  await build({ root: FOLDER, logLevel: 'warn', build: { ssr: 'server.ts', target: 'node20' } });
  const { openSeat } = await import('../colyseus/client.ts');
  return {
    name: `Colyseus ${dependencies['@colyseus/core']}`,
    start: () => launch(ON_SERVER_CORE, [join(FOLDER, 'dist/server.js')]),
    makeGuest: async () => '',
    open: (url, _guest, tally) => openSeat(url, tally),
    watch: async () => async (steps) => ({
      keptUp: steps >= HELD_STEPS_PER_SECOND,
      pace: `${steps.toFixed(2)} steps a second`,
    }),
  };
}
