import { readFileSync } from 'node:fs';
import { findGoldenFaults, goldenFilesIn } from '@hoofbeat/builder/goldens.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { arcadeFile } from '../built.ts';
import { manifest } from './registry.ts';

/** The game's own package, or a folder in it. */
export const folderOf = (game: string, ...path: (string | number)[]): string =>
  arcadeFile('..', manifest.games[game]?.folder ?? '', ...path.map(String));

/** What is written into an installed package is gone with the next install. */
export const isInstalled = (game: string): boolean =>
  manifest.games[game]?.folder.split(/[\\/]/).includes('node_modules') ?? false;

export function requireOwn(game: string): void {
  if (isInstalled(game))
    throw new Error(`${game} is in node_modules. Copy its folder into your project first.`);
}

/** From the first to today's. */
export const versionsOf = ({ rules }: Game): number[] =>
  Array.from({ length: rules.version }, (_, index) => index + 1);

export const goldensOf = ({ name, rules }: Game): { path: string; replay: Replay }[] =>
  goldenFilesIn(folderOf(name), rules.version).map((path) => ({
    path,
    replay: readReplay(readFileSync(path)),
  }));

/** Each mode without a golden replay, and each golden replay that these rules play differently. */
export function faultsOfGoldens(game: Game): string[] {
  const played = goldensOf(game).map(({ replay }) => replay.header.mode);
  return [
    ...Object.keys(game.modes).flatMap((mode) =>
      played.includes(mode) ? [] : `${mode} has no golden replay`,
    ),
    ...findGoldenFaults(game, folderOf(game.name)),
  ];
}
