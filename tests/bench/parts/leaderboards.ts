import assert from 'node:assert/strict';
import type { Leaderboard } from '@hoofbeat/shared/protocol/api.ts';
import snake from '@hoofbeat/snake/game.ts';
import Sqlite from 'better-sqlite3';
import { hashToken } from '../../../apps/server/src/players/tokens.ts';
import { boardOf, periodsOf } from '../../../apps/server/src/store/boards.ts';
import { openDatabase } from '../../../apps/server/src/store/open.ts';
import { BUCKET_LENGTHS, sortKeyOf } from '../../../apps/server/src/store/ranks.ts';
import { databaseFileIn } from '../../../apps/server/src/store/sqlite.ts';
import { dayOf } from '../../../apps/server/src/world.ts';
import { askJson } from '../load/contender.ts';
import { ON_ANY_CORE } from '../load/cores.ts';
import { newDataDir, startHoofbeat } from '../load/hoofbeat.ts';
import { timeGet, WARM_UP_REQUESTS } from '../load/timed-get.ts';
import type { Plan } from '../plan.ts';
import { printTable, spreadOf } from '../report.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const REQUESTS = 500;
const REQUESTS_PER_TURN = 100;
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

const anyBelow = (count: number): number => Math.floor(Math.random() * count);

/** Every answer also holds the asking player's rank and neighbours. */
const QUESTIONS: Record<string, (scores: number) => string> = {
  'top 100': () => 'limit=100',
  'own rank alone': () => 'limit=0',
  'any page of 100': (scores) => `offset=${anyBelow(scores)}`,
};

/** A server with a board of this size, and each question that it is asked. */
async function openBoard(scores: number, spread: string) {
  const data = newDataDir();
  await (await openDatabase(data, { create: true })).destroy();
  const filling = new Sqlite(databaseFileIn(data));
  fill(filling, scores, spread);
  filling.close();
  const server = await startHoofbeat({ pinning: ON_ANY_CORE, data });
  const cases = Object.keys(periodsOf(DAY)).flatMap((window) =>
    Object.entries(QUESTIONS).map(([answer, query]) => ({
      server,
      label: { Scores: scores, Window: window, Answer: answer },
      request: (): [url: string, headers: object] => [
        `${server.url}/api/leaderboards/snake/classic?day=${DAY}&window=${window}&${query(scores)}`,
        { authorization: `Bearer ${idOf('p', anyBelow(scores))}` },
      ],
      timesMs: [] as number[],
      cpuUs: 0,
    })),
  );
  for (const { request } of cases) await checkRanks(data, ...request());
  return { server, cases };
}

async function checkRanks(data: string, url: string, headers: object): Promise<void> {
  const { own, entries }: Leaderboard = JSON.parse((await askJson('GET', url, undefined, headers)).text);
  assert(own);
  const sqlite = new Sqlite(databaseFileIn(data), { readonly: true });
  const countUpTo = sqlite
    .prepare('select count(*) from scores where (-score, ended_at, player) <= (?, ?, ?)')
    .pluck();
  for (const { rank, score, endedAt, player } of [own, ...entries.slice(-1)])
    assert.equal(rank, countUpTo.get(-score, Date.parse(endedAt), player));
  sqlite.close();
}

export async function run({ scales, scores, spread, repeats }: Plan): Promise<void> {
  const boards = [];
  for (const scale of scales) boards.push(await openBoard(scores * scale, spread));
  for (const { cases } of boards)
    for (let asked = 0; asked < WARM_UP_REQUESTS; asked++)
      await timeGet(...cases[asked % cases.length].request());
  // Sizes and questions take short turns, so that none has the generator or the machine in another state.
  const cases = boards.flatMap((board) => board.cases);
  for (let asked = 0; asked < repeats * REQUESTS; asked += REQUESTS_PER_TURN) {
    for (const one of cases) {
      const before = await one.server.usage();
      for (let n = 0; n < REQUESTS_PER_TURN; n++) one.timesMs.push(await timeGet(...one.request()));
      one.cpuUs += (await one.server.usage()).cpuUs - before.cpuUs;
    }
  }
  for (const { server } of boards) await server.kill();
  printTable(
    `Leaderboards of ${spread} scores, with own rank and neighbours (target: p99 under 5 ms)`,
    cases.map(({ label, timesMs, cpuUs }) => ({
      ...label,
      ...spreadOf(timesMs),
      'Server CPU, ms': cpuUs / 1000 / timesMs.length,
    })),
  );
}
