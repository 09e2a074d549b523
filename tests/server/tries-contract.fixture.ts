import { expect, onTestFinished, test, vi } from 'vitest';
import { boardOf } from '../../apps/server/src/store/boards.ts';
import { MAX_ANSWERS } from '../../apps/server/src/store/challenges.ts';
import { dailyContest } from '../../apps/server/src/store/first-tries.ts';
import { changePlayers } from '../../apps/server/src/store/jobs.ts';
import { beginMerge, MERGE } from '../../apps/server/src/store/merge.ts';
import { setProgram } from '../../apps/server/src/store/programs.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import type { Database } from '../../apps/server/src/store/tables.ts';
import type { Contest } from '../../apps/server/src/store/tries.ts';
import { DAY_MS, dayOf } from '../../apps/server/src/world.ts';
import { up } from '../../migrations/006-tries.ts';
import { setBanned, setScoreHidden } from './sanctions.fixture.ts';
import { mergePlayers, openingOf, sketchRun } from './stored-runs.fixture.ts';

const DAY = '2027-03-01';
const NOON = Date.parse(`${DAY}T12:00Z`);

/** What the store must do with tries, streaks and challenges on every engine. */
export function testTriesContract(open: () => Promise<Database>): void {
  async function newStore() {
    const db = await open();
    const { read, write, close } = storeOn(db);
    onTestFinished(close);
    for (const id of ['ada', 'bo', 'cy']) {
      await write.createPlayers([id, id, 0]);
      await write.renamePlayer(id, id);
    }

    function requestOf(player: string, score: number, date: number, contest?: Contest) {
      const day = dayOf(date);
      const run = sketchRun({ players: [player], mode: 'daily', day, scores: [score], endedAt: date + 1 });
      const contests = [contest ?? dailyContest(boardOf(run.header), day)];
      return { run, opening: openingOf(run), player, contests, date };
    }

    return {
      db,
      read,
      write,
      requestOf,
      async play(...given: Parameters<typeof requestOf>) {
        const request = requestOf(...given);
        await write.spendTries([request]);
        await write.saveRuns([request.run]);
        return request.run.header.id;
      },
      async scores(tries?: 'first') {
        const kind = requestOf('ada', 0, NOON).run.header;
        const query = { kind, window: 'day', tries, day: DAY, offset: 0, limit: 9, newestVersion: 1 };
        const { entries, total } = await read.readLeaderboard(query);
        expect(total).toBe(entries.length);
        return entries.map(({ player, score }) => `${player} ${score}`);
      },
      merge: (from: string, into: string) => mergePlayers({ write }, from, into),
    };
  }

  test('of many requests at once one spends the try, and a result that is stored twice counts once', async () => {
    const { write, requestOf, scores } = await newStore();
    const requests = [1, 2, 3, 4].map((score) => requestOf('ada', score, NOON));
    const answers = (
      await Promise.all([write.spendTries(requests.slice(0, 2)), write.spendTries(requests.slice(2))])
    ).flat();
    const { run } = requests[answers.indexOf('spent')];
    expect(answers.filter((answer) => answer !== 'spent')).toEqual(
      Array(3).fill({ underWay: run.header.id }),
    );
    await write.saveRuns([run]);
    await write.saveRuns([run]);
    expect(await scores('first')).toEqual([`ada ${run.result.scores[0]}`]);
    expect(await write.spendTries([requestOf('ada', 9, NOON)])).toEqual(['not-spent']);
  });

  test('no later run replaces a first try, not even while a moderator hides it', async () => {
    const { db, read, play, scores, requestOf } = await newStore();
    const first = await play('ada', 3, NOON);
    await play('ada', 90, NOON + 10);
    await play('bo', 5, NOON + 20);
    expect([await scores('first'), await scores()]).toEqual([
      ['bo 5', 'ada 3'],
      ['ada 90', 'bo 5'],
    ]);
    const past = await read.readPastDays(requestOf('ada', 0, NOON).run.header, '2027-03-02', {}, 'first');
    expect(past.days).toMatchObject([{ day: DAY, total: 2, winner: { player: 'bo' } }]);
    await setScoreHidden(db, first, true);
    expect(await scores('first')).toEqual(['bo 5']);
    await setScoreHidden(db, first, false);
    await setBanned(db, 'bo', true);
    expect(await scores('first')).toEqual(['ada 3']);
  });

  test.for([
    ['ada', 'bo'],
    ['bo', 'ada'],
  ])('when %s is merged into %s, the try that began first stands', async ([from, into]) => {
    const { write, requestOf, play, scores, merge } = await newStore();
    await play('ada', 3, NOON);
    await play('bo', 90, NOON + 10);
    const underWay = requestOf('cy', 500, NOON + 20);
    await write.spendTries([underWay]);
    await merge(from, into);
    await merge('cy', into);
    await write.saveRuns([underWay.run]);
    await play(into, 400, NOON + 30);
    expect([await scores('first'), await scores()]).toEqual([[`${into} 3`], [`${into} 500`]]);
  });

  test('a first try that is still under way at a merge stands against a later one that has ended', async () => {
    const { write, requestOf, play, scores, merge } = await newStore();
    const underWay = requestOf('ada', 3, NOON);
    await write.spendTries([underWay]);
    await play('bo', 90, NOON + 10);
    await merge('ada', 'bo');
    expect(await scores('first')).toEqual([]);
    await write.saveRuns([underWay.run]);
    expect(await scores('first')).toEqual(['bo 3']);
  });

  test('a merge joins the days of two streaks in one row, and a deletion leaves nothing', async () => {
    const { db, read, write, play, merge } = await newStore();
    for (let ago = 0; ago < 240; ago++) await play(ago % 2 ? 'ada' : 'bo', ago, NOON - ago * DAY_MS);
    expect((await read.readToday('ada', NOON)).streak).toEqual({ days: 1, hasToday: false });
    await merge('ada', 'bo');
    expect(await read.readToday('bo', NOON)).toMatchObject({
      streak: { days: 240, hasToday: true },
      firstTries: [{ game: 'snake', mode: 'daily', score: 0 }],
    });
    expect(await db.selectFrom('streaks').selectAll().execute()).toHaveLength(1);
    await write.deletePlayer('bo');
    for (const table of ['tries', 'streaks'] as const)
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  });

  test("an upgrade counts the days that were played, and leaves no first try to one who knows today's deal", async () => {
    const { db, read, write, requestOf } = await newStore();
    await write.saveRuns([0, 0, 1, 2, 4].map((ago) => requestOf('ada', 1, NOON - ago * DAY_MS).run));
    for (const table of ['tries', 'challenges', 'streaks']) await db.schema.dropTable(table).execute();
    vi.setSystemTime(NOON);
    await up(db).finally(vi.useRealTimers);
    expect((await read.readToday('ada', NOON)).streak).toEqual({ days: 3, hasToday: true });
    expect(await write.spendTries(['ada', 'bo'].map((id) => requestOf(id, 1, NOON)))).toEqual([
      'not-spent',
      'spent',
    ]);
  });

  test('a challenge follows its maker through a merge, a ban and a deletion', async () => {
    const { db, read, write, play, merge } = await newStore();
    const made = { run: await play('ada', 10, NOON), deal: { seed: 1, day: null, draws: {} }, gains: [] };
    expect(await write.createChallenge({ ...made, id: 'dare' })).toBe('dare');
    expect(await write.createChallenge({ ...made, id: 'again' })).toBe('dare');
    const contest = { kind: 'challenge', id: 'dare', tries: 1 } as const;
    await play('cy', 9, NOON + 10, contest);
    await play('bo', 11, NOON + 20, contest);
    await play('cy', 99, NOON + 30, contest);
    const answers = async () =>
      (await read.readChallenge('dare'))?.answers.map(({ player, verdict }) => `${player.id} ${verdict}`);
    expect(await answers()).toEqual(['bo won', 'cy lost']);
    const move = (isProgram: boolean) =>
      changePlayers(db, (tx, begin) => setProgram(tx, begin, 'cy', isProgram));
    await move(true);
    expect(await answers()).toEqual(['bo won']);
    await move(false);
    await merge('ada', 'bo');
    expect((await read.readToday('bo', NOON)).challenges).toMatchObject([
      { id: 'dare', player: { id: 'cy' }, verdict: 'lost' },
    ]);
    expect((await read.readToday('bo', NOON + 8 * DAY_MS)).challenges).toEqual([]);
    await setBanned(db, 'cy', true);
    expect(await answers()).toEqual([]);
    await setBanned(db, 'bo', true);
    expect(await answers()).toBeUndefined();
    await write.deletePlayer('bo');
    expect(await db.selectFrom('challenges').selectAll().execute()).toEqual([]);
  });

  test('of a crowd that answers at once, in several calls, a challenge takes no more than it has places', async () => {
    const { read, write, play, requestOf } = await newStore();
    await write.createChallenge({
      id: 'dare',
      run: await play('ada', 1, NOON),
      deal: { seed: 1, day: null },
      gains: [],
    });
    const players = Array.from({ length: MAX_ANSWERS + 50 }, (_, index) => `guest${index}`);
    await write.createPlayers(...players.map((id) => [id, id, 0]));
    const contest = { kind: 'challenge', id: 'dare', tries: 1 } as const;
    const requests = players.map((id) => requestOf(id, 0, NOON, contest));
    const calls = [requests.slice(0, 210), requests.slice(210, 230), requests.slice(230)];
    const answers = (await Promise.all(calls.map((some) => write.spendTries(some)))).flat();
    expect(answers.filter((answer) => answer !== 'spent')).toEqual(Array(50).fill('not-spent'));
    expect((await read.readChallenge('dare')).playing).toHaveLength(MAX_ANSWERS);
    const { player, run } = requests[answers.indexOf('spent')];
    expect(await write.spendTries([requestOf(player, 0, NOON, contest)])).toEqual([
      { underWay: run.header.id },
    ]);
  });

  test("a challenge that is made while its maker's runs are being merged is the heir's", async () => {
    const { db, read, write, play } = await newStore();
    const run = await play('ada', 1, NOON);
    await beginMerge(db, 'ada', 'bo');
    // Its challenges have been moved, and its seats are next.
    const job_phase = MERGE.length - 3;
    await db.updateTable('players').set({ job: 'merge', job_phase }).where('id', '=', 'ada').execute();
    await db.deleteFrom('standings').execute();
    await write.createChallenge({ id: 'dare', run, deal: { seed: 1, day: null }, gains: [] });
    await write.finishInterrupted();
    expect(await read.readChallenge('dare')).toMatchObject({ run: { seats: [{ player: { id: 'bo' } }] } });
  });
}
