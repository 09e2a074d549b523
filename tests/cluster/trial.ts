import { ok } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { openPostgres } from '../../apps/server/src/store/postgres.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import { sketchRun, storeRuns } from '../server/stored-runs.fixture.ts';
import { startCluster } from './cluster.fixture.ts';
import { playOn } from './playing.ts';
import { query, startPostgres } from './postgres.fixture.ts';

// Measures what playing rooms cost PostgreSQL, then kills a node under them and times their carrying on.

const CARRY_ON_WITHIN_MS = 10_000;
/** The kernel counts CPU time in hundredths of a second. */
const TICK_MS = 10;

const number = (value: number) => ({ type: 'string', default: String(value) }) as const;
const { values } = parseArgs({ options: { bots: number(300), seconds: number(60) } });
const [bots, seconds] = [values.bots, values.seconds].map(Number);

/** Of a process and all its children, living or ended. */
function cpuMsOf(pid: number | string): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
  const ownMs = fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * TICK_MS, 0);
  return children.reduce((sum, child) => sum + cpuMsOf(child), ownMs);
}

const postgres = await startPostgres();
const databaseUrl = await postgres.newDatabase();
const cluster = await startCluster(databaseUrl);

/** After a failure there are bots that would go on dialling. */
async function exit(code: number): Promise<never> {
  await cluster.stop();
  await postgres.stop();
  process.exit(code);
}
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => exit(1));

async function readMeters(): Promise<Record<string, number>> {
  const [counts] = await query(
    databaseUrl,
    `select pg_current_wal_lsn() - '0/0' as "WAL bytes", pg_current_xact_id() as "write transactions",
      (select count(*) from runs) as "finished runs"`,
  );
  return { 'CPU ms': cpuMsOf(postgres.pid()), ...counts };
}

async function costPerSecond(forSeconds: number): Promise<Record<string, number>> {
  const before = await readMeters();
  await sleep(forSeconds * 1000);
  const after = Object.entries(await readMeters());
  return Object.fromEntries(after.map(([name, value]) => [name, (value - before[name]) / forSeconds]));
}

/** Writers of standings take turns, so more cores do not raise this. Each score is a new player's first. */
async function scoresPerSecond(): Promise<number> {
  const store = storeOn(await openPostgres(await postgres.newDatabase()));
  const runs = [];
  for (let n = 0; n < 500; n++) {
    await store.write.createPlayers([`p${n}`, `token${n}`, 0]);
    await store.write.renamePlayer(`p${n}`, 'Ada');
    runs.push(sketchRun({ players: [`p${n}`], scores: [n * 37] }));
  }
  const startMs = performance.now();
  const save = async () => {
    while (runs.length > 0) await storeRuns(store, ...runs.splice(0, 20));
  };
  await Promise.all(cluster.nodes.map(save));
  const tookMs = performance.now() - startMs;
  await store.close();
  return Math.round(500_000 / tookMs);
}

try {
  console.log('Scores stored per second, at most:', await scoresPerSecond());
  const idle = await costPerSecond(10);
  const play = playOn(cluster, { bots, longestRunMs: 60_000 });
  await play.until(() => [...play.live].filter(({ seals }) => seals.length > 0).length >= bots * 0.9);
  const busy = await costPerSecond(seconds);
  const rowOf = (name: string) => ({
    'three idle nodes': Number(idle[name].toPrecision(3)),
    [`${bots} rooms`]: Number(busy[name].toPrecision(3)),
    'each room': Number(((busy[name] - idle[name]) / bots).toPrecision(3)),
  });
  console.log('PostgreSQL, per second:');
  console.table(Object.fromEntries(Object.keys(busy).map((name) => [name, rowOf(name)])));

  const [victim] = cluster.nodes;
  const carriedOn = play.carryOn(await play.runsOn(victim));
  await victim.kill('SIGKILL');
  const tookMs = (await carriedOn).map(Math.round);
  const [medianMs, longestMs] = [tookMs[tookMs.length >> 1], tookMs.at(-1)];
  console.log(`From kill -9 to the next seal, over ${tookMs.length} runs:`, { medianMs, longestMs });
  console.log('Nothing was lost of', await play.finish());
  ok(longestMs < CARRY_ON_WITHIN_MS, 'The runs took too long to carry on.');
} catch (error) {
  console.error(error);
  await exit(1);
}
await exit(0);
