import { Command } from 'commander';
import { backUp } from '../store/backup.ts';
import { dataOption } from './options.ts';

export const backupCommand = new Command('backup')
  .description('copy the database, also while it is being served')
  .argument('<file>', 'a file that does not exist yet')
  .addOption(dataOption())
  .action((file: string, { data }: { data: string }) => {
    backUp(data, file);
    console.log(`Wrote ${file}. To restore it, serve a new data folder that holds it as hoofbeat.db.`);
  });
