import { join } from 'node:path';
import { builderCommands } from '@hoofbeat/builder/commands.ts';
import { findProject, packageRoot } from '@hoofbeat/builder/folders.ts';
import { buildIfStale } from '@hoofbeat/builder/stale.ts';
import { Command } from 'commander';
import { version } from '../../../../package.json';

const program = new Command('hoofbeat')
  .description('A browser arcade in which the server plays every game itself.')
  .version(version);
const [, , asked] = process.argv;
const project = findProject();
process.env.HOOFBEAT_BUILT = join(project ?? packageRoot, 'dist');

try {
  if (!builderCommands.some((command) => command.name() === asked)) {
    if (project) await buildIfStale(project, asked === 'serve' ? ['games', 'client'] : ['games']);
    for (const command of (await import('./commands.ts')).arcadeCommands) program.addCommand(command);
  }
  for (const command of builderCommands) program.addCommand(command);
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${(error as Error).message}`);
}
