import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { withPreset } from '@hoofbeat/shared/engine/offline.ts';
import { findMismatch, type Replay } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { arcadeFile } from '../built.ts';
import { manifest } from './registry.ts';

/** A folder in the game's own package. */
export const folderOf = (game: string, part: 'golden' | 'frozen', version: number): string =>
  arcadeFile('..', manifest.games[game]?.folder ?? '', part, String(version));

/** From the first to today's. */
export const versionsOf = ({ rules }: Game): number[] =>
  Array.from({ length: rules.version }, (_, index) => index + 1);

export function goldensOf({ name, rules }: Game): { path: string; replay: Replay }[] {
  const folder = folderOf(name, 'golden', rules.version);
  const paths = existsSync(folder) ? readdirSync(folder).map((file) => join(folder, file)) : [];
  return paths
    .filter((path) => path.endsWith('.hoof'))
    .map((path) => ({ path, replay: readReplay(readFileSync(path)) }));
}

/** Each mode without a golden replay, and each golden replay that these rules play differently. */
export function faultsOfGoldens(game: Game): string[] {
  const goldens = goldensOf(game);
  const unplayed = Object.keys(game.modes).filter(
    (mode) => !goldens.some(({ replay }) => replay.header.mode === mode),
  );
  return [
    ...unplayed.map((mode) => `${mode} has no golden replay`),
    ...goldens.flatMap(({ path, replay }) => {
      // A golden replay notes its preset among its options, so only the tests can play it.
      const fault = findMismatch(withPreset(game, replay.header.options).rules, replay);
      return fault ? `${path}: ${fault}` : [];
    }),
  ];
}
