import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { builderCommands } from '@hoofbeat/builder/commands.ts';
import { messageOf } from '@hoofbeat/builder/errors.ts';
import { findProject, packageRoot } from '@hoofbeat/builder/folders.ts';
import { buildIfStale } from '@hoofbeat/builder/stale.ts';
import { Command } from 'commander';
import { version } from '../../../../package.json';
import { isBehindDev } from '../built.ts';
import { devCommand } from './dev.ts';

/** These play no game, so half-made edits to one must not stop them. */
const ANY_BUILD_WILL_DO = ['backup', 'copy', 'moderate'];

const program = new Command('hoofbeat')
  .description('A browser arcade in which the server plays every game itself.')
  .version(version);
const [, , asked = ''] = process.argv;
const project = findProject();
const built = process.env.HOOFBEAT_DEV_BUILD ?? join(project ?? packageRoot, 'dist');
process.env.HOOFBEAT_BUILT = built;
const needNoBuild = [...builderCommands, devCommand];

try {
  if (!needNoBuild.some((command) => command.name() === asked)) {
    const isBuiltEnough = ANY_BUILD_WILL_DO.includes(asked) && existsSync(join(built, 'games/arcade.json'));
    if (project && !isBuiltEnough && !isBehindDev)
      await buildIfStale(project, asked === 'serve' ? ['games', 'client'] : ['games']);
    for (const command of (await import('./commands.ts')).arcadeCommands) program.addCommand(command);
  }
  for (const command of needNoBuild) program.addCommand(command);
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${messageOf(error as Error)}`);
}
