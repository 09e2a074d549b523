import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { hoofbeat } from '../../server/server.fixture.ts';
import type { Plan } from '../plan.ts';
import { disqualify, mediansOf, printTable, type Row } from '../report.ts';

const PYTHON = `python3 "${join(packageRoot, 'examples/bots/snake.py')}"`;
const LADDERS = [
  { games: 1000, bots: ['easy', 'normal', 'hard'] },
  { games: 300, bots: ['easy', PYTHON] },
  { games: 200, bots: [PYTHON, PYTHON] },
];

const nameOf = (bot: string): string => (bot === PYTHON ? 'snake.py' : bot);

async function measure({ games, bots }: (typeof LADDERS)[0], { seed, repeats }: Plan): Promise<Row> {
  const replays = mkdtempSync(join(tmpdir(), 'hoofbeat-'));
  const flags = `--game snake --mode arena --games ${games} --seed ${seed} --json`.split(' ');
  const tables = new Set<string>();
  const figures = await mediansOf(repeats, async () => {
    const startedAtMs = performance.now();
    const { code, stdout, stderr } = await hoofbeat(['ladder', ...flags, '--replays', replays, ...bots]);
    const seconds = (performance.now() - startedAtMs) / 1000;
    if (code !== 0 || stderr.includes('warning')) disqualify(stderr);
    tables.add(stdout);
    return {
      Seconds: seconds,
      "Programs' moves a second": Number(/made (\d+) moves/.exec(stderr)?.[1] ?? 0) / seconds,
    };
  }).finally(() => rmSync(replays, { recursive: true }));
  if (tables.size > 1) disqualify('one seed gave different tables');
  const rows = [...tables][0]
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const table = rows.map(
    ({ bot, rating, uncertainty, wins }) => `${nameOf(bot)} ${rating} ± ${uncertainty} (${wins})`,
  );
  return { Games: games, ...figures, 'Ratings (wins)': table.join(', ') };
}

export async function run(plan: Plan): Promise<void> {
  const rows: Row[] = [];
  for (const ladder of LADDERS) rows.push(await measure(ladder, plan));
  printTable('Snake arena ladders', rows);
}
