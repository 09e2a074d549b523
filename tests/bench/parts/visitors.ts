import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { openDatabase } from '../../../apps/server/src/store/open.ts';
import { openPostgres } from '../../../apps/server/src/store/postgres.ts';
import { storeOn } from '../../../apps/server/src/store/store.ts';
import type { Database } from '../../../apps/server/src/store/tables.ts';
import { startPostgres } from '../../cluster/postgres.fixture.ts';
import { Tally } from '../load/contender.ts';
import { keepCoresAwake, ON_ANY_CORE } from '../load/cores.ts';
import { Crowd } from '../load/crowd.ts';
import { ENDED_ROOMS_PER_SECOND, VISITORS, type Visit } from '../load/heavy-visitors.ts';
import { addLongRuns, addPlayer, addScores } from '../load/history.ts';
import { hoofbeat, newDataDir, startHoofbeat, watchSeals } from '../load/hoofbeat.ts';
import { timeGet, WARM_UP_REQUESTS } from '../load/timed-get.ts';
import type { Plan } from '../plan.ts';
import { disqualify, median, note, percentile, printTable, type Row, spreadOf } from '../report.ts';

const LANES = 32;
const NEWCOMER_EVERY_MS = 200;
/** So that seals which a visit has held up are counted against it. */
const SETTLE_MS = 1000;
const PROFILE_VIEWS = 1500;

/** From a newcomer's first request to their room's first state. */
async function timeSeat(url: string): Promise<number> {
  const startMs = performance.now();
  (await hoofbeat.open(url, await hoofbeat.makeGuest(url), new Tally())).leave();
  return performance.now() - startMs;
}

async function measureVisit(name: string, setting: Omit<Visit, 'saw'>): Promise<Row> {
  const outcomes: Record<string, number> = {};
  const saw = (outcome: string | number): void => {
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  };
  const visit = await VISITORS[name]({ ...setting, saw });
  const lagSince = await watchSeals(setting.url);
  const seats: Promise<number>[] = [];
  const newcomers = setInterval(() => seats.push(timeSeat(setting.url)), NEWCOMER_EVERY_MS);
  const startMs = performance.now();
  await visit();
  const seconds = (performance.now() - startMs) / 1000;
  await sleep(SETTLE_MS);
  clearInterval(newcomers);
  const seatsMs = await Promise.all(seats);
  if (outcomes[500]) disqualify(`${name}: ${outcomes[500]} answers were 500`);
  const row = {
    Visitor: name,
    'Took, s': seconds,
    'Seals at p99 within, ms': 1000 * (await lagSince()),
    'Seat p50, ms': median(seatsMs),
    'Longest seat, ms': percentile(seatsMs, 1),
    Outcomes: Object.entries(outcomes)
      .map(([outcome, count]) => `${count} × ${outcome}`)
      .join(', '),
  };
  note('visitors', row);
  return row;
}

/** One after another, on a server that has nothing else to do. The players take turns. */
async function timeProfiles(url: string, players: { id: string; runs: number }[]): Promise<Row[]> {
  const view = ({ id, runs }) =>
    timeGet(`${url}/api/players/${id}?offset=${Math.floor(Math.random() * (runs - 100))}`);
  for (let asked = 0; asked < WARM_UP_REQUESTS; asked++) await view(players[asked % players.length]);
  const timesMs = players.map((): number[] => []);
  for (let asked = 0; asked < PROFILE_VIEWS; asked++)
    for (const [index, player] of players.entries()) timesMs[index].push(await view(player));
  return players.map(({ runs }, index) => ({ Runs: runs, ...spreadOf(timesMs[index]) }));
}

async function measure(
  engine: string,
  db: Database,
  data: string,
  flags: string[],
  plan: Plan,
): Promise<void> {
  const [store, seconds] = [storeOn(db), plan.seconds / 5];
  const named: string[] = [];
  while (named.length < plan.burst) named.push(await addPlayer(store, 'Ada'));
  const scoresPerSecond = await addScores(store, named, 1000);
  const [usual, large] = [
    { id: await addPlayer(store), runs: 300 },
    { id: await addPlayer(store), runs: plan.history },
  ];
  for (const { id, runs } of [usual, large]) await addScores(store, Array(runs).fill(id));
  const small = await addPlayer(store, 'Small');
  const longRuns = await addLongRuns(store, Math.ceil(seconds * ENDED_ROOMS_PER_SECOND));
  // PostgreSQL would have done so by itself, as the rows came in over the months.
  if (engine === 'PostgreSQL') await sql`vacuum analyze`.execute(db);
  await store.close();

  const server = await startHoofbeat({ pinning: ON_ANY_CORE, data, flags });
  const { url } = server;
  const crowd = new Crowd(hoofbeat, server);
  try {
    const profiles = await timeProfiles(url, [usual, large]);
    await crowd.grow(plan.playing, LANES);
    const location = ['--data', data, ...flags];
    const setting = {
      url,
      location,
      seconds,
      burst: plan.burst,
      large,
      small,
      longRuns,
      watched: crowd.seats[0].id,
    };
    const rows: Row[] = [];
    for (const name of Object.keys(VISITORS)) rows.push(await measureVisit(name, setting));
    printTable(
      `Heavy visitors beside ${plan.playing} playing rooms, on ${engine} (targets: seals within 100 ms, a seat within 1 s)`,
      rows,
    );
    printTable(`Any page of a profile, on ${engine} (target: p99 under 5 ms)`, profiles);
    printTable(`The store alone, on ${engine}`, [
      { "Players' first scores stored a second": scoresPerSecond },
    ]);
    if (crowd.faults > 0) disqualify(`playing rooms were lost: ${JSON.stringify(crowd.tally.faults)}`);
  } finally {
    crowd.leave();
    await server.kill();
  }
}

export async function run(plan: Plan): Promise<void> {
  keepCoresAwake();
  const data = newDataDir();
  await measure('SQLite', await openDatabase(data, { create: true }), data, [], plan);
  const postgres = await startPostgres();
  try {
    const url = await postgres.newDatabase();
    await measure(
      'PostgreSQL',
      await openPostgres(url, { create: true }),
      data,
      ['--database-url', url],
      plan,
    );
  } finally {
    await postgres.stop();
  }
}
