import { Argument, Command } from 'commander';
import { findProject, packageRoot } from './folders.ts';
import { writeProject } from './new-project.ts';
import { buildIfStale, buildParts, PARTS, type Part } from './stale.ts';

const buildCommand = new Command('build')
  .description("build the arcade into dist/; in a maker's project, other commands do so when they need to")
  .addArgument(new Argument('[part]', 'by default both').choices(PARTS))
  .action((part?: Part) => {
    const project = findProject();
    const parts = part ? [part] : PARTS;
    return project ? buildIfStale(project, parts) : buildParts(packageRoot, parts);
  });

const newCommand = new Command('new')
  .description('write a project with one small game')
  .argument('<folder>', 'new or empty; the arcade is named after it')
  .option('--from <spec>', "Hoofbeat's tarball or git URL; by default, the one that this command came from")
  .action((folder: string, { from }: { from?: string }) => {
    writeProject(folder, from);
    console.log(`Wrote ${folder}. In that folder, run npm install, and then npm run dev or npm start.`);
  });

/** The commands that need no built arcade. */
export const builderCommands: Command[] = [newCommand, buildCommand];
