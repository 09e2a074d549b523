import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { withPreset } from '@hoofbeat/shared/engine/offline.ts';
import { optionsOf } from '@hoofbeat/shared/engine/options.ts';
import { findMismatch, findUndeclared } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';

const FAULTS_SHOWN = 3;

/** `folder` is the game's own. */
export function goldenFilesIn(folder: string, version: number): string[] {
  const goldens = join(folder, 'golden', String(version));
  const names = existsSync(goldens) ? readdirSync(goldens) : [];
  return names.filter((name) => name.endsWith('.hoof')).map((name) => join(goldens, name));
}

function findGoldenFault(game: Game, path: string): string | undefined {
  try {
    const replay = readReplay(readFileSync(path));
    const { header } = replay;
    // A golden replay notes its preset among its options.
    const declared = Object.entries(header.options).filter(([name]) => name in optionsOf(game, header.mode));
    return (
      findUndeclared(game, { ...header, options: Object.fromEntries(declared) }) ??
      findMismatch(withPreset(game, header.options).rules, replay)
    );
  } catch (error) {
    return (error as Error).message;
  }
}

/** Each golden replay that these rules play differently. */
export const findGoldenFaults = (game: Game, folder: string): string[] =>
  goldenFilesIn(folder, game.rules.version).flatMap((path) => {
    const fault = findGoldenFault(game, path);
    return fault ? `${relative('', path)}: ${fault}` : [];
  });

/** Throws if the rules changed without a new version, or if an older version was not kept. */
export function requireGoldens(game: Game, folder: string): void {
  const { name, rules } = game;
  for (let old = 1; old < rules.version; old++)
    if (goldenFilesIn(folder, old).length > 0 && !existsSync(join(folder, `frozen/${old}/game.js`)))
      throw new Error(
        `Version ${old} of ${name} was not frozen.
If people have played it: go back to its rules and its number, run "npm run freeze -- ${name}", and then make your change again.
If nobody has: delete ${relative('', join(folder, 'golden', String(old)))}.`,
      );
  const faults = findGoldenFaults(game, folder);
  if (faults.length > 0)
    throw new Error(
      `The rules of ${name} have changed, but their version is still ${rules.version}.
  ${faults.slice(0, FAULTS_SHOWN).join('\n  ')}
If people have played this version: undo the change, run "npm run freeze -- ${name}", set the version to ${rules.version + 1}, and make the change again.
If nobody has: run "npm run golden -- --rewrite-unreleased ${name}".`,
    );
}
