import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { findGoldenFaults } from '@hoofbeat/builder/goldens.ts';
import { Command } from 'commander';
import { arcadeFile } from '../built.ts';
import { gameNamed } from '../games/find.ts';
import { folderOf, requireOwn } from '../games/goldens.ts';

export const freezeCommand = new Command('freeze')
  .description("keep a game's present rules, so that their runs still play after you change them")
  .argument('<game>')
  .action(async (name: string) => {
    const { game } = gameNamed(name);
    const { version } = game.rules;
    requireOwn(name);
    const [fault] = findGoldenFaults(game, folderOf(name));
    if (fault)
      throw new Error(
        `These are not the rules of version ${version}: ${fault}. Freeze before you change them.`,
      );

    const { minified } = await import('@hoofbeat/builder/bundle.ts');
    const bundleOf = (file: string): string =>
      minified(readFileSync(arcadeFile('games', name, String(version), file), 'utf8'));
    const folder = relative('', folderOf(name, 'frozen', version));
    const kept = join(folder, 'game.js');
    if (existsSync(kept) && readFileSync(kept, 'utf8') !== bundleOf('game.js'))
      throw new Error(
        `Version ${version} of ${name} is frozen already, with other code. Give the changed rules a new version, or delete ${folder} to freeze these instead.`,
      );
    mkdirSync(folder, { recursive: true });
    for (const file of ['game.js', 'host.js']) writeFileSync(join(folder, file), bundleOf(file));
    console.log(
      `Froze ${name} in ${folder}. Now set its version to ${version + 1}, change the rules, and run "npm run golden".`,
    );
  });
