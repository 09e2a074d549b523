import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Connection } from '@hoofbeat/shared/connection/connection.ts';
import Sqlite from 'better-sqlite3';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import climb from '../arcade/climb/game.ts';
import { climbProject } from '../arcade/climb.fixture.ts';
import { ownServer } from './operator.fixture.ts';
import { apiAt, newGuest } from './playing.fixture.ts';
import released from './released/answers.json';
import { hoofbeat, startServer } from './server.fixture.ts';
import { releasedDataDir } from './upgrade.fixture.ts';

const { command } = climbProject();
const server = await startServer({ command });
afterAll(server.stop);

const WIN = ['step', 'step', 'step'];
const run = (line: string, program = command) => hoofbeat(line.split(' '), {}, program);
const linesOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

async function newClimber(url = server.url) {
  const guest = await newGuest(url);
  const open = (options = {}, mode = 'peak') => guest.call('POST', 'rooms', { game: 'climb', mode, options });
  async function play(commits: string[], options = {}, event?: string): Promise<string> {
    const { id } = await guest.post('rooms', { game: 'climb', mode: 'peak', options, event });
    const dial = dialSocket(new URL(`${url}/api/rooms/${id}/socket`), guest.token);
    const connection = new Connection({ game: climb, dial, now: () => performance.now() });
    await expect.poll(() => connection.update() ?? connection.shown).toBeTruthy();
    for (const commit of commits) connection.commit(commit);
    await expect.poll(() => connection.update() ?? connection.joined.status.result).toBeTruthy();
    connection.close();
    return id;
  }
  return { ...guest, open, play };
}

test("a guest's runs unlock choices for that guest alone, and a restart keeps them", async () => {
  const [ada, bo] = [await newClimber(), await newClimber()];
  expect(await ada.open({ grade: '2' })).toEqual({
    status: 403,
    body: { code: 'locked', message: 'The grade "2" is locked until this player meets the goal "grade-2".' },
  });
  await ada.play(WIN);
  expect((await ada.open({ climber: 'bo' })).status).toBe(403);
  await ada.play(['step', 'step', 'jump'], { grade: '2' });
  await server.restart();
  const progress = { steps: { total: 5, best: 3 }, won: { total: 1, best: 1 }, grade: { total: 1, best: 1 } };
  expect(await ada.get('me/progress/climb')).toEqual(progress);
  expect((await bo.get(`players/${ada.id}`)).progress).toEqual({ climb: progress });
  expect((await ada.open({ climber: 'bo', grade: '2' })).status).toBe(200);
  expect((await ada.open({ grade: '3' })).status).toBe(403);
  expect((await bo.open({ grade: '2' })).status).toBe(403);
  expect(await apiAt(server.url).get('me/progress/climb')).toEqual({});
});

test("an event in a maker's game lends all its host's choices, and adds to nobody's progress", async () => {
  const [host, guest] = [await newClimber(), await newClimber()];
  await host.play(WIN);
  const plan = { title: 'Ascent', game: 'climb', mode: 'peak', options: { grade: '2' }, minutes: 30 };
  const { id } = await host.post('events', plan);
  await guest.post(`events/${id}/players`, { name: 'Ada' });
  await host.post(`events/${id}/start`);
  const tried = await guest.play(WIN, { grade: '1' }, id);
  const { options, scores } = await guest.get(`runs/${tried}`);
  expect(options).toMatchObject({ grade: '2' });
  expect((await host.get(`events/${id}`)).standings).toMatchObject([
    { rank: 1, run: tried, score: scores[0] },
  ]);
  expect(await guest.get('me/progress/climb')).toEqual({});
});

test("a mode's options are its own, and one that shares a board is only a badge there", async () => {
  const cy = await newClimber();
  expect((await cy.open({ grade: '1' }, 'walk')).body.code).toBe('unknown-option');
  await cy.play(WIN);
  await cy.play(WIN);
  await cy.play(['step', 'jump'], { grade: '2' });
  const best = await cy.play(WIN, { grade: '2', climber: 'bo' });
  expect(await cy.post('scores', { run: best, name: 'Cy' })).toMatchObject({ rank: 1, isBest: true });
  for (const query of ['grade=2', 'grade=2&climber=ann'])
    expect((await cy.get(`leaderboards/climb/peak?${query}`)).entries).toMatchObject([
      { run: best, badges: ['bo'] },
    ]);
  expect((await cy.get('leaderboards/climb/peak?grade=9')).code).toBe('unknown-grade');
  const { bests, runs } = await cy.get(`players/${cy.id}`);
  expect(bests.map(({ options }) => options)).toEqual([{ grade: '1' }, { grade: '2' }]);
  expect(runs[0].options).toEqual({ climber: 'bo', grade: '2' });
  expect(await run(`verify ${best} --data ${server.dataDir}`)).toMatchObject({ code: 0 });
});

test('a bot is refused a locked choice by name, and the stats count people alone', async () => {
  const { url, dataDir } = await ownServer({}, { command });
  const bot = `bot --url ${url} --game climb --mode peak`;
  expect(await run(`${bot} --option climber=bo`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The climber "bo" is locked'),
  });
  expect(await run(`${bot} --option grade=1`)).toMatchObject({ code: 0 });
  expect((await run(`stats --data ${dataDir}`)).stdout).toBe('No person has finished such a run.\n');
  const ada = await newClimber(url);
  await ada.play(WIN);
  await ada.play(['step', 'jump'], { grade: '2' });
  const stats = `stats --data ${dataDir} --game climb --mode peak`;
  expect(linesOf(await run(`${stats} --json`))).toMatchObject([
    { runs: 2, wins: 1, endings: { fell: { runs: 1, wins: 0 } }, feats: { steps: { runs: 2, wins: 1 } } },
  ]);
  expect(linesOf(await run(`${stats} --json --option grade=2`))).toMatchObject([{ runs: 1, wins: 0 }]);
  expect((await run(stats)).stdout).toMatch(/steps +2 +100% +1 +50%/);
  expect((await run(`${stats} --option grade=9`)).stderr).toContain('There is no grade "9"');
});

test('a sweep prints a line for each seed, with any choice', async () => {
  const swept = await run(
    'sweep --game climb --mode peak --level normal --seeds 2 --from 7 --option grade=3 --json',
  );
  const line = {
    score: 3,
    durationMs: 0,
    ending: 'summit',
    badges: ['ann'],
    feats: { steps: 3, won: 1, grade: 3 },
  };
  expect(linesOf(swept)).toEqual([7, 8].map((seed) => ({ seed, ...line })));
  expect((await run('sweep --game climb --option grade')).stderr).toContain('a name and a value');
});

test("the release's runs give their badges, and nothing else", async () => {
  const dataDir = releasedDataDir();
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
  const { runs, players } = released;
  // Its runs were too short to find an item. The copies fill more than a page of the migration.
  const old = new Sqlite(join(dataDir, 'hoofbeat.db'));
  const giveBadges = old.prepare(
    `update runs set result = json_set(result, '$.badges', json(?)) where id = ?`,
  );
  giveBadges.run('["dagger","cloud"]', runs.merged.id);
  giveBadges.run('["dagger"]', runs.knight.id);
  giveBadges.run('["shared"]', runs.rated.id);
  const copies = 'with recursive n(i) as (select 1 union all select i + 1 from n where i < 600)';
  old.exec(`${copies} insert into runs select id || i, game, mode, version, options, day, result, 0, ended_at, replay
      from runs, n where id = '${runs.knight.id}';
    ${copies} insert into run_seats select run || i, seat, player, bot, null, ended_at
      from run_seats, n where run = '${runs.knight.id}'`);
  old.close();
  const api = apiAt((await ownServer({}, { dataDir })).url);
  expect((await api.get(`players/${players.ada.id}`)).progress).toEqual({
    knight: { dagger: { total: 602, best: 1 }, cloud: { total: 1, best: 1 } },
  });
  expect((await api.get(`players/${players.bob.id}`)).progress).toEqual({});
  expect(linesOf(await hoofbeat(`stats --data ${dataDir} --game knight --json`.split(' ')))).toMatchObject([
    { mode: 'campaign', version: 1, runs: 1, feats: { cloud: { runs: 1 } } },
    { mode: 'endless', version: 1, runs: 601 },
  ]);
});

test("Knight's first campaign board opens beside those of the ranks, and its runs unlock nothing", async () => {
  const dataDir = releasedDataDir();
  const ada = apiAt((await ownServer({}, { dataDir })).url, released.players.ada.token);
  for (const query of ['version=1', 'version=1&rank=3&knight=camel'])
    expect((await ada.get(`leaderboards/knight/campaign?${query}`)).own.run).toBe(released.runs.merged.id);
  expect(await ada.get('leaderboards/knight/campaign?rank=3')).toMatchObject({ total: 0, versions: [2, 1] });
  const open = (options?) => ada.call('POST', 'rooms', { game: 'knight', mode: 'campaign', options });
  expect((await open()).status).toBe(200);
  for (const options of [{ rank: '2' }, { knight: 'lancer' }])
    expect((await open(options)).body.code).toBe('locked');
});
