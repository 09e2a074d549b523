import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command } from 'commander';
import { arcadeFile } from '../built.ts';
import { gameNamed } from '../games/find.ts';
import { faultsOfGoldens, folderOf } from '../games/goldens.ts';

export const freezeCommand = new Command('freeze')
  .description("keep a game's present rules, so that their runs still play after you change them")
  .argument('<game>')
  .action(async (name: string) => {
    const { game } = gameNamed(name);
    const { version } = game.rules;
    const [fault] = faultsOfGoldens(game);
    if (fault)
      throw new Error(
        `These are not the rules of version ${version}: ${fault}. Freeze before you change them.`,
      );

    const { minified } = await import('@hoofbeat/builder/bundle.ts');
    const folder = folderOf(name, 'frozen', version);
    mkdirSync(folder, { recursive: true });
    for (const file of ['game.js', 'host.js'])
      writeFileSync(
        join(folder, file),
        minified(readFileSync(arcadeFile('games', name, String(version), file), 'utf8')),
      );
    console.log(
      `Froze ${name} in ${relative('', folder)}. Now set its version to ${version + 1}, change the rules, and run hoofbeat golden.`,
    );
  });
