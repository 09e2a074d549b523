import { Argument, Command } from 'commander';
import { findProject, packageRoot } from './folders.ts';
import { buildIfStale, buildParts, PARTS, type Part } from './stale.ts';

const buildCommand = new Command('build')
  .description("build the arcade into dist/; in a maker's project, other commands do so when they need to")
  .addArgument(new Argument('[part]', 'by default both').choices(PARTS))
  .action((part?: Part) => {
    const project = findProject();
    const parts = part ? [part] : PARTS;
    return project ? buildIfStale(project, parts) : buildParts(packageRoot, parts);
  });

const devCommand = new Command('dev')
  .description('serve the arcade, and reload it on edits')
  .action(async () => (await import('./dev.ts')).develop(findProject() ?? packageRoot));

/** The commands that need no built arcade. */
export const builderCommands: Command[] = [buildCommand, devCommand];
