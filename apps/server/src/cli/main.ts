import { Command } from 'commander';
import { version } from '../../../../package.json';
import { backupCommand } from './backup.ts';
import { botCommand } from './bot.ts';
import { copyCommand } from './copy.ts';
import { moderateCommand } from './moderate.ts';
import { serveCommand } from './serve.ts';
import { sweepCommand } from './sweep.ts';
import { verifyCommand } from './verify.ts';

const program = new Command('hoofbeat')
  .description('A browser arcade in which the server plays every game itself.')
  .version(version);
for (const command of [
  serveCommand,
  botCommand,
  verifyCommand,
  sweepCommand,
  backupCommand,
  copyCommand,
  moderateCommand,
])
  program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${(error as Error).message}`);
}
