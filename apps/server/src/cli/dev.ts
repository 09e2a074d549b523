import { findProject, packageRoot } from '@hoofbeat/builder/folders.ts';
import { Command } from 'commander';
import { hostOption, portOption } from './options.ts';
import { stopRequest } from './stop-request.ts';

export const devCommand = new Command('dev')
  .description('serve the arcade and follow your edits, with scores of its own')
  .addOption(portOption())
  .addOption(hostOption())
  .action(async (address: { port: number; host: string }) => {
    const stopped = stopRequest();
    const { develop } = await import('@hoofbeat/builder/dev.ts');
    await develop(findProject() ?? packageRoot, address, stopped);
    process.exit(0);
  });
