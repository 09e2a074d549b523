// How fast leaderboards answer over HTTP: npx tsx tests/bench/leaderboards.ts --scores 1000000
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, statSync } from 'node:fs';
import { Agent, get, type IncomingMessage } from 'node:http';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { snake } from '@hoofbeat/shared/games/snake/game.ts';
import type { Leaderboard } from '@hoofbeat/shared/protocol/api.ts';
import Sqlite from 'better-sqlite3';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../apps/server/src/cli/options.ts';
import { hashToken } from '../../apps/server/src/players/tokens.ts';
import { boardOf, periodsOf } from '../../apps/server/src/store/boards.ts';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import { BUCKET_LENGTHS, sortKeyOf } from '../../apps/server/src/store/ranks.ts';
import { databaseFileIn } from '../../apps/server/src/store/sqlite.ts';
import { dayOf } from '../../apps/server/src/world.ts';
import { startServer } from '../server/server.fixture.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const ROUNDS = 3;
const DAY = dayOf(Date.now());
const BOARD = boardOf({ game: 'snake', mode: 'classic', version: snake.rules.version, options: {} });

/** Each turns an even draw from 0 to 1 into a score. */
const SPREADS: Record<string, (draw: number) => number> = {
  tied: (draw) => Math.floor(-8 * Math.log(1 - draw)),
  equal: () => 7,
  wide: (draw) => Math.floor(-200_000 * Math.log(1 - draw)),
};

const { scores, requests, spread } = new Command()
  .option(
    '--scores <number>',
    'each by another player, all in every window',
    wholeNumber(100, 1e8),
    1_000_000,
  )
  .option('--requests <number>', 'for each question in each round', wholeNumber(100, 100_000), 1000)
  .addOption(new Option('--spread <name>').choices(Object.keys(SPREADS)).default('tied'))
  .parse()
  .opts<{ scores: number; requests: number; spread: string }>();

/** Scattered, as real ids are, so that neighbours on a board are not neighbours on the disk. */
const idOf = (kind: string, index: number): string =>
  (Math.imul(index + 1, 0x9e3779b1) >>> 0).toString(36).padStart(7, '0') + kind.padEnd(6, '0');
const drawOf = (index: number, step: number): number => (index * step) % 1;

/** Writes in bulk what a million submits would leave, but for the replays. */
function fill(sqlite: Sqlite.Database): void {
  const result = JSON.stringify({ ending: 'wall', places: [1], badges: [], scores: [0], durationMs: 60_000 });
  sqlite.exec(`pragma journal_mode = off; pragma synchronous = off; pragma foreign_keys = off;
    pragma cache_size = -1000000; pragma temp_store = memory; begin;
    create temp table seed (player, run, hash, score, ended_at, sort_key)`);
  const insert = sqlite.prepare('insert into seed values (?, ?, ?, ?, ?, ?)');
  for (let index = 0; index < scores; index++) {
    const player = idOf('p', index);
    const score = SPREADS[spread]?.(drawOf(index, Math.SQRT2)) ?? 0;
    const ended_at = Date.parse(DAY) + Math.floor(drawOf(index, Math.PI) * DAY_MS);
    insert.run(
      player,
      idOf('r', index),
      hashToken(player),
      score,
      ended_at,
      sortKeyOf({ score, ended_at, player }),
    );
  }
  sqlite.exec(`
    insert into players select player, 'Player ' || rowid, null, 0, 1, ended_at from seed;
    insert into tokens select hash, player, ended_at from seed;
    insert into runs (id, game, mode, version, options, result, ranked, ended_at, replay)
      select run, 'snake', 'classic', ${snake.rules.version}, '{}', '${result}', 1, ended_at, zeroblob(300) from seed;
    insert into scores select run, player, '${BOARD}', '${DAY}', score, '[]', 0, ended_at, 0 from seed`);
  const periods = Object.values(periodsOf(DAY)).map((period) => `select '${period}' as period`);
  const inEachPeriod = `cross join (${periods.join(' union all ')})`;
  sqlite.exec(`insert into standings
    select player, period, '${BOARD}', sort_key, run, score, '[]', 0, ended_at from seed ${inEachPeriod}`);
  for (const [depth, length] of BUCKET_LENGTHS.entries()) {
    sqlite.exec(`insert into rank_counts
      select '${BOARD}', substr(bucket, 1, ${BUCKET_LENGTHS[depth - 1] ?? 0}), period, bucket, players
      from (select substr(sort_key, 1, ${length}) as bucket, count(*) as players from seed group by 1) ${inEachPeriod}`);
  }
  sqlite.exec('commit');
}

const agent = new Agent({ keepAlive: true });

/** From the request's start to the answer's last byte. */
async function ask(url: string, token: string): Promise<{ tookMs: number; board: Leaderboard }> {
  const startMs = performance.now();
  const request = get(url, { agent, headers: { authorization: `Bearer ${token}` } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const body = await buffer(response);
  const tookMs = performance.now() - startMs;
  assert.equal(response.statusCode, 200, String(body));
  return { tookMs, board: JSON.parse(String(body)) };
}

async function cpuMsOf(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return 1000 * Number(metrics.match(/^process_cpu_seconds_total (.+)$/m)?.[1]);
}

const anyIndex = (): number => Math.floor(Math.random() * scores);
const percentile = (values: number[], share: number): number =>
  Number(values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]?.toFixed(2));

/** Every answer also holds the asking player's rank and neighbours. */
const QUESTIONS: Record<string, () => string> = {
  'top 100, own rank, neighbours': () => 'limit=100',
  'own rank, neighbours': () => 'limit=0',
  'any page of 100, own rank, neighbours': () => `offset=${anyIndex()}`,
};

const dataDir = mkdtempSync(join(tmpdir(), 'hoofbeat-bench-'));
const file = databaseFileIn(dataDir);
await (await openDatabase(dataDir, { create: true })).destroy();
const fillStartMs = performance.now();
const filling = new Sqlite(file);
fill(filling);
filling.close();
const fillSeconds = Math.round((performance.now() - fillStartMs) / 1000);
console.log(
  `${scores} ${spread} scores, ${Math.round(statSync(file).size / 1e6)} MB, filled in ${fillSeconds} s`,
);

const server = await startServer({ dataDir, env: { HOOFBEAT_ROOMS_PER_ADDRESS: '100000' } });
try {
  const urlOf = (window: string, query: string): string =>
    `${server.url}/api/leaderboards/snake/classic?day=${DAY}&window=${window}&${query}`;
  const sqlite = new Sqlite(file, { readonly: true });
  const countUpTo = sqlite
    .prepare('select count(*) from scores where (-score, ended_at, player) <= (?, ?, ?)')
    .pluck();
  const cases = Object.keys(periodsOf(DAY)).flatMap((window) =>
    Object.entries(QUESTIONS).map(([name, query]) => ({
      window,
      name,
      query,
      rounds: [] as number[][],
      cpuMs: [] as number[],
    })),
  );
  for (const { window, query } of cases) {
    const { own, entries } = (await ask(urlOf(window, query()), idOf('p', anyIndex()))).board;
    assert(own);
    for (const { rank, score, endedAt, player } of [own, ...entries.slice(-1)])
      assert.equal(rank, countUpTo.get(-score, Date.parse(endedAt), player));
  }
  sqlite.close();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { window, query, rounds, cpuMs } of cases) {
      const times = [];
      const cpuBeforeMs = await cpuMsOf(server.url);
      while (times.length < requests)
        times.push((await ask(urlOf(window, query()), idOf('p', anyIndex()))).tookMs);
      rounds.push(times);
      cpuMs.push(((await cpuMsOf(server.url)) - cpuBeforeMs) / requests);
    }
  }
  const overRounds = (rounds: number[][], share: number): number =>
    percentile(
      rounds.map((times) => percentile(times, share)),
      0.5,
    );
  console.table(
    cases.map(({ window, name, rounds, cpuMs }) => ({
      window,
      answer: name,
      'p50 ms': overRounds(rounds, 0.5),
      'p99 ms': overRounds(rounds, 0.99),
      'server CPU ms': percentile(cpuMs, 0.5),
    })),
  );
  console.log(
    `Medians of ${ROUNDS} rounds on ${cpus().length} ${process.arch} cores, Node ${process.version}, load ${loadavg()[0]}`,
  );
} finally {
  agent.destroy();
  await server.stop();
}
