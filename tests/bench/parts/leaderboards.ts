import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { type PerformanceEntry, PerformanceObserver } from 'node:perf_hooks';
import { buffer } from 'node:stream/consumers';
import type { Leaderboard } from '@hoofbeat/shared/protocol/api.ts';
import snake from '@hoofbeat/snake/game.ts';
import Sqlite from 'better-sqlite3';
import { hashToken } from '../../../apps/server/src/players/tokens.ts';
import { boardOf, periodsOf } from '../../../apps/server/src/store/boards.ts';
import { openDatabase } from '../../../apps/server/src/store/open.ts';
import { BUCKET_LENGTHS, sortKeyOf } from '../../../apps/server/src/store/ranks.ts';
import { databaseFileIn } from '../../../apps/server/src/store/sqlite.ts';
import { dayOf } from '../../../apps/server/src/world.ts';
import { ON_ANY_CORE } from '../load/cores.ts';
import { newDataDir, startHoofbeat } from '../load/hoofbeat.ts';
import type { Plan } from '../plan.ts';
import { median, mediansOf, percentile, printTable, type Row } from '../report.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const REQUESTS = 500;
const WARM_UP_REQUESTS = 4000;
const DAY = dayOf(Date.now());
const BOARD = boardOf({ game: 'snake', mode: 'classic', version: snake.rules.version, options: {} });

/** Each turns an even draw from 0 to 1 into a score. */
const SPREADS: Record<string, (draw: number) => number> = {
  tied: (draw) => Math.floor(-8 * Math.log(1 - draw)),
  equal: () => 7,
  wide: (draw) => Math.floor(-200_000 * Math.log(1 - draw)),
};

/** Scattered, as real ids are, so that neighbours on a board are not neighbours on the disk. */
const idOf = (kind: string, index: number): string =>
  (Math.imul(index + 1, 0x9e3779b1) >>> 0).toString(36).padStart(7, '0') + kind.padEnd(6, '0');
const drawOf = (index: number, step: number): number => (index * step) % 1;

/** Writes in bulk what a million runs would leave, but for the replays. */
function fill(sqlite: Sqlite.Database, scores: number, spread: string): void {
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
      sortKeyOf({ score, ended_at, player }, {}),
    );
  }
  sqlite.exec(`
    insert into players (id, name, created_at) select player, 'Player ' || rowid, ended_at from seed;
    insert into tokens select hash, player, ended_at from seed;
    insert into runs (id, game, mode, version, options, result, counts_as, ended_at, replay)
      select run, 'snake', 'classic', ${snake.rules.version}, '{}', '${result}', 'scored', ended_at, zeroblob(300) from seed;
    insert into scores select run, player, '${BOARD}', '${DAY}', score, '[]', 0, ended_at, 0 from seed`);
  const periods = Object.values(periodsOf(DAY)).map((period) => `select '${period}' as period`);
  const inEachPeriod = `cross join (${periods.join(' union all ')})`;
  sqlite.exec(`insert into standings
    select player, period, '${BOARD}', sort_key, run, score, '[]', 0, ended_at, 1 from seed ${inEachPeriod}`);
  for (const [depth, length] of BUCKET_LENGTHS.entries()) {
    sqlite.exec(`insert into rank_counts
      select '${BOARD}', substr(bucket, 1, ${BUCKET_LENGTHS[depth - 1] ?? 0}), period, bucket, players
      from (select substr(sort_key, 1, ${length}) as bucket, count(*) as players from seed group by 1) ${inEachPeriod}`);
  }
  sqlite.exec('commit');
}

const agent = new Agent({ keepAlive: true });

interface Timing {
  startMs: number;
  tookMs: number;
}

/** From the request's start to the answer's last byte. */
async function ask(url: string, token: string): Promise<Timing & { board: Leaderboard }> {
  const startMs = performance.now();
  const request = get(url, { agent, headers: { authorization: `Bearer ${token}` } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const body = await buffer(response);
  const tookMs = performance.now() - startMs;
  assert.equal(response.statusCode, 200, String(body));
  return { startMs, tookMs, board: JSON.parse(String(body)) };
}

/** The generator's own garbage collections, which lengthen the requests that it times. */
const collections: PerformanceEntry[] = [];
new PerformanceObserver((list) => collections.push(...list.getEntries())).observe({ entryTypes: ['gc'] });

const wasDisturbed = ({ startMs, tookMs }: Timing): boolean =>
  collections.some(
    ({ startTime, duration }) => startTime < startMs + tookMs && startTime + duration > startMs,
  );

const anyBelow = (count: number): number => Math.floor(Math.random() * count);

/** Every answer also holds the asking player's rank and neighbours. */
const QUESTIONS: Record<string, (scores: number) => string> = {
  'top 100': () => 'limit=100',
  'own rank alone': () => 'limit=0',
  'any page of 100': (scores) => `offset=${anyBelow(scores)}`,
};

async function measure(scores: number, { spread, repeats }: Plan): Promise<Row[]> {
  const data = newDataDir();
  await (await openDatabase(data, { create: true })).destroy();
  const filling = new Sqlite(databaseFileIn(data));
  fill(filling, scores, spread);
  filling.close();

  const server = await startHoofbeat({ pinning: ON_ANY_CORE, data });
  const sqlite = new Sqlite(databaseFileIn(data), { readonly: true });
  const countUpTo = sqlite
    .prepare('select count(*) from scores where (-score, ended_at, player) <= (?, ?, ?)')
    .pluck();
  // Otherwise the first window would measure the compiler's warming up.
  for (let request = 0; request < WARM_UP_REQUESTS; request++)
    await ask(`${server.url}/api/leaderboards/snake/classic`, idOf('p', anyBelow(scores)));
  const rows: Row[] = [];
  for (const window of Object.keys(periodsOf(DAY))) {
    for (const [answer, query] of Object.entries(QUESTIONS)) {
      const askAnyone = () =>
        ask(
          `${server.url}/api/leaderboards/snake/classic?day=${DAY}&window=${window}&${query(scores)}`,
          idOf('p', anyBelow(scores)),
        );
      const { own, entries } = (await askAnyone()).board;
      assert(own);
      for (const { rank, score, endedAt, player } of [own, ...entries.slice(-1)])
        assert.equal(rank, countUpTo.get(-score, Date.parse(endedAt), player));
      const figures = await mediansOf(repeats, async () => {
        const answers: Timing[] = [];
        const before = await server.usage();
        while (answers.length < REQUESTS) {
          const { startMs, tookMs } = await askAnyone();
          answers.push({ startMs, tookMs });
        }
        const cpuMs = ((await server.usage()).cpuUs - before.cpuUs) / 1000 / REQUESTS;
        const timesMs = answers.map(({ tookMs }) => tookMs);
        const undisturbedMs = answers.filter((answer) => !wasDisturbed(answer)).map(({ tookMs }) => tookMs);
        return {
          'p50, ms': median(timesMs),
          'p99, ms': percentile(timesMs, 0.99),
          "p99 between the generator's collections, ms": percentile(undisturbedMs, 0.99),
          'Server CPU, ms': cpuMs,
        };
      });
      rows.push({ Scores: scores, Window: window, Answer: answer, ...figures });
    }
  }
  sqlite.close();
  await server.kill();
  return rows;
}

export async function run(plan: Plan): Promise<void> {
  const rows: Row[] = [];
  for (const scale of plan.scales) rows.push(...(await measure(plan.scores * scale, plan)));
  printTable(
    `Leaderboards of ${plan.spread} scores, with own rank and neighbours (target: p99 under 5 ms)`,
    rows,
  );
}
