import { Command } from 'commander';
import { gameNamed, modeNamed, optionsFrom } from '../games/find.ts';
import { type Count, readStats, type Stats } from '../store/stats.ts';
import { type Location, openDatabaseAt } from './database.ts';
import { choicesOption, databaseUrlOption, dataOption } from './options.ts';
import { formatTable } from './table.ts';

interface StatsOptions extends Location {
  game?: string;
  mode?: string;
  option?: Record<string, string>;
  json?: true;
}

export const statsCommand = new Command('stats')
  .description("sum up people's stored runs: where they end, and how often each choice and feat wins")
  .option('--game <name>')
  .option('--mode <name>', 'needs --game')
  .addOption(choicesOption())
  .option('--json', 'print a line of JSON for each mode and version of the rules')
  .addOption(dataOption())
  .addOption(databaseUrlOption())
  .action(async ({ game, mode, option, json, ...location }: StatsOptions) => {
    checkNames({ game, mode, option });
    const db = await openDatabaseAt(location);
    const all = await readStats(db, { game, mode, options: option }).finally(() => db.destroy());
    if (json) for (const stats of all) console.log(JSON.stringify(stats));
    else console.log(all.map(describe).join('\n\n') || 'No person has finished such a run.');
  });

function checkNames({ game: name, mode, option }: Partial<StatsOptions>): void {
  if (option && mode === undefined) throw new Error('--option needs --game and --mode.');
  if (mode !== undefined && name === undefined) throw new Error('--mode needs --game.');
  const game = name === undefined ? undefined : gameNamed(name).game;
  if (!game || mode === undefined) return;
  modeNamed(game, mode);
  optionsFrom(game, mode, option);
}

const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;

function describe({ game, mode, version, runs, wins, endings, minutes, choices, feats }: Stats): string {
  const byRuns = (counts: Record<string, Count>): [string, Count][] =>
    Object.entries(counts).sort(([a, first], [b, second]) => second.runs - first.runs || a.localeCompare(b));
  const sections = {
    ending: byRuns(endings),
    minutes: Object.entries(minutes),
    choice: Object.entries(choices).sort(),
    feat: byRuns(feats),
  };
  const tables = Object.entries(sections)
    .filter(([, rows]) => rows.length > 0)
    .map(([title, rows]) =>
      formatTable(
        rows.map(([name, row]) => ({
          [title]: name,
          runs: row.runs,
          'of all': percent(row.runs, runs),
          wins: row.wins,
          won: percent(row.wins, row.runs),
        })),
      ),
    );
  return [`${game} ${mode}, version ${version}: runs ${runs}, wins ${wins}`, ...tables].join('\n\n');
}
