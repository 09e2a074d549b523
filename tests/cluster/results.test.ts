import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { connect, openPostgres } from '../../apps/server/src/store/postgres.ts';
import { BUCKET_LENGTHS } from '../../apps/server/src/store/ranks.ts';
import { writeRuns } from '../../apps/server/src/store/runs.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import { openingOf, sketchRun } from '../server/stored-runs.fixture.ts';
import { startPostgres } from './postgres.fixture.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

async function newStore(players: string[]) {
  const url = `${await postgres.newDatabase()}?options=-c+synchronous_commit=off`;
  const db = await openPostgres(url);
  onTestFinished(() => db.destroy());
  const store = storeOn(db);
  for (const id of players) await store.write.createPlayers([id, id, 0]);
  return { url, db, ...store };
}

test('a try is spent and a run stored while another run is, and a change to a player waits for them', async () => {
  const { db, read, write } = await newStore(['ada', 'bo']);
  const other = sketchRun({ players: ['bo'] });
  let naming: Promise<unknown>;
  await db.transaction().execute(async (tx) => {
    await writeRuns(tx, [sketchRun({ players: ['ada'] })]);
    const opening = openingOf(other);
    const contests = [{ kind: 'challenge', id: 'dare', tries: 1 }];
    expect(await write.spendTries([{ opening, player: 'bo', contests, date: 0 }])).toEqual(['spent']);
    await write.saveRuns([other]);
    expect(await read.findRun(other.header.id)).toBeDefined();
    naming = write.renamePlayer('ada', 'Ada');
    await expect
      .poll(async () => (await sql`select from pg_locks where not granted`.execute(db)).rows)
      .toHaveLength(1);
  });
  await naming;
  expect((await read.readProfile('ada', { offset: 0, limit: 0 })).bests).toMatchObject([
    { isListed: true, total: 1 },
  ]);
});

test('nodes that store the same players on the same boards at once, in opposite orders, lose nothing', async () => {
  const players = Array.from({ length: 24 }, (_, n) => `p${n}`);
  const { db, write } = await newStore(players);
  const [nodes, rounds] = [6, 8];
  async function store(node: number): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      // Some nodes have players in common, and the others only boards.
      const own = players.slice(4 * (node % 3) + 6 * (round % 2)).slice(0, 6);
      const runs = own.flatMap((player, index) => [
        sketchRun({ players: [player], scores: [(index * 37 + round * node) % 200], feats: [{ apples: 1 }] }),
        sketchRun({ players: [player, own[(index + 1) % own.length]] }),
      ]);
      await write.saveRuns(node % 2 ? runs.toReversed() : runs);
      await write.nameNewcomers([{ id: own[node], name: 'Ada' }]);
    }
  }
  await Promise.all(Array.from({ length: nodes }, (_, node) => store(node)));

  const all = async (query) => (await query.execute(db)).rows;
  const games = nodes * rounds * 6;
  expect(await all(sql`select sum(games) as sum from ratings`)).toEqual([{ sum: 2 * games }]);
  expect(await all(sql`select sum((feats::json->'apples'->>'total')::int) as sum from progress`)).toEqual([
    { sum: games },
  ]);
  expect(
    await all(sql`select player, score from standings where period = 'all' and rated_games = 0 order by 1`),
  ).toEqual(
    await all(
      sql`select player, max(score) as score from scores where rated_games = 0 group by 1 order by 1`,
    ),
  );
  const counts = await all(sql`select board, period, bucket, players from rank_counts order by 1, 2, 3`);
  expect(counts).toEqual(
    await all(sql`select board, period, substr(sort_key, 1, length) as bucket, count(*) as players
      from standings, unnest(${BUCKET_LENGTHS}::int[]) as length where listed = 1 group by 1, 2, 3 order by 1, 2, 3`),
  );
});

test("a kept plan that another node's migration has outdated fails once", async () => {
  const { url, db } = await newStore(['ada']);
  const keeping = connect(url, { max: 1, keepsPlans: true });
  onTestFinished(() => keeping.destroy());
  const find = () => keeping.selectFrom('players').selectAll().where('id', '=', 'ada').executeTakeFirst();
  await find();
  await sql`alter table players add column later text`.execute(db);
  await expect(find()).rejects.toThrow('cached plan');
  expect(await find()).toMatchObject({ id: 'ada', later: null });
});
