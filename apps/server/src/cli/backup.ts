import { Command } from 'commander';
import { backUp } from '../store/backup.ts';
import type { Location } from './database.ts';
import { databaseUrlOption, dataOption } from './options.ts';

export const backupCommand = new Command('backup')
  .description('copy the database, also while it is being served')
  .argument('<file>', 'a file that does not exist yet')
  .addOption(dataOption())
  .addOption(databaseUrlOption().hideHelp())
  .action((file: string, { data, databaseUrl }: Location) => {
    if (databaseUrl !== undefined)
      throw new Error(
        'DATABASE_URL is set. Back PostgreSQL up with pg_dump, or unset it to copy a data folder.',
      );
    backUp(data, file);
    console.log(`Wrote ${file}. To restore it, serve a new data folder that holds it as hoofbeat.db.`);
  });
