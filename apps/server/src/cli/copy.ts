import { Command } from 'commander';
import { databaseUrlOption, dataOption } from './options.ts';

export const copyCommand = new Command('copy')
  .description('copy a data folder into an empty PostgreSQL database')
  .addOption(dataOption())
  .addOption(databaseUrlOption().makeOptionMandatory())
  .action(async ({ data, databaseUrl }: { data: string; databaseUrl: string }) => {
    const { copyToPostgres } = await import('../cluster/copy.ts');
    const rows = await copyToPostgres(data, databaseUrl);
    console.log(
      `Copied ${rows.get('players')} players, ${rows.get('runs')} runs, ${rows.get('scores')} scores ` +
        `and ${rows.get('live_rooms')} live rooms. Check them with: hoofbeat verify --all`,
    );
  });
