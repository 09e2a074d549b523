import { readFileSync } from 'node:fs';
import type { Manifest } from '@hoofbeat/builder/manifest.ts';
import { arcadeFile } from '../built.ts';
import { type HostedGame, loadHosted } from './hosted.ts';

export const manifest: Manifest = JSON.parse(readFileSync(arcadeFile('games/arcade.json'), 'utf8'));

export const hostedGames: readonly HostedGame[] = await Promise.all(
  Object.entries(manifest.games).map(([name, { version }]) => loadHosted(name, version)),
);
