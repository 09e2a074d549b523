import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import type { Manifest } from '@hoofbeat/builder/manifest.ts';
import { arcadeFile, isBehindDev } from '../built.ts';
import { type HostedGame, loadHosted } from './hosted.ts';

export let manifest: Manifest;
export let hostedGames: readonly HostedGame[];

export async function loadGames(): Promise<void> {
  manifest = JSON.parse(readFileSync(arcadeFile('games/arcade.json'), 'utf8'));
  hostedGames = await Promise.all(
    Object.entries(manifest.games).map(([name, { version }]) => loadHosted(name, version)),
  );
}

// Behind `hoofbeat dev` the server is started before its games are built.
if (!(isBehindDev && isMainThread)) await loadGames();
