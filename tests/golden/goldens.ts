import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { withPreset } from '@hoofbeat/shared/engine/offline.ts';
import { findMismatch, type Replay } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';

export const goldenFolder = (game: string, version: number): string =>
  join(import.meta.dirname, game, String(version));

export const bundleFolder = (game: string, version: number): string =>
  join(import.meta.dirname, '../../frozen', game, String(version));

/** From the first to today's. */
export const versionsOf = ({ rules }: Game): number[] =>
  Array.from({ length: rules.version }, (_, index) => index + 1);

export function goldensOf({ name, rules }: Game): { path: string; replay: Replay }[] {
  const folder = goldenFolder(name, rules.version);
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
