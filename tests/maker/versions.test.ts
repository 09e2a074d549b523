import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Connection } from '@hoofbeat/shared/connection/connection.ts';
import { expect, test } from 'vitest';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import tower from '../../template/games/tower/game.ts';
import { newGuest } from '../server/playing.fixture.ts';
import { linkedProject } from './project.fixture.ts';

const RULES = 'games/tower/rules.ts';
const CHANGE = [RULES, 'speed = 170', 'speed = 120'] as const;
const WITH_OPTIONS = [
  'games/tower/game.ts',
  'classic: {}',
  "classic: { options: { sky: ['day', 'night'], hat: ['cap', 'none'] }, sharesBoard: ['hat'] }",
] as const;

/** With no bot it has no golden replays either, so only the database knows what its rules were. */
function projectWithoutBots() {
  const project = linkedProject();
  project.edit('games/tower/game.ts', /\/\/ The bot.*/s, '});');
  rmSync(join(project.folder, 'games/tower/golden'), { recursive: true });
  return project;
}

async function dropBlock(url: string, { resigns }: { resigns: boolean }): Promise<string> {
  const guest = await newGuest(url);
  await guest.call('PATCH', 'me', { name: 'Ada' });
  const { id, ...refusal } = await guest.post('rooms', { game: 'tower', mode: 'classic' });
  expect(id, JSON.stringify(refusal)).toBeDefined();
  const dial = dialSocket(new URL(`${url}/api/rooms/${id}/socket`), guest.token);
  const connection = new Connection({ game: tower, dial, now: () => performance.now() });
  const until = (read: () => unknown) =>
    expect
      .poll(() => {
        connection.update();
        return read();
      })
      .toBeTruthy();
  await until(() => connection.shown);
  connection.commit('drop');
  await until(async () => (await guest.get(`rooms/${id}`)).scene?.score);
  if (resigns) {
    connection.resign();
    await until(() => connection.joined?.status.result);
  }
  connection.close();
  return id;
}

async function refusalOf(project): Promise<string> {
  const failure = await project.serve().then(
    () => new Error('It started.'),
    (error: Error) => error,
  );
  return failure.message;
}

test('golden replays stop a changed rule from being built or served, but not from being swept', async () => {
  const project = linkedProject();
  expect(await project.run('golden', '--check')).toContain('2 golden replays play alike');
  const undo = project.edit(...CHANGE);
  expect(await project.run('sweep', '--game', 'tower', '--seeds', '2')).toContain('4 runs, 0 failures');
  for (const command of [['build'], ['serve', '--port', '0'], ['golden', '--check']])
    expect((await project.attempt(...command)).stderr).toMatch(
      /version is still 1.*npm run freeze -- tower/s,
    );
  expect((await project.attempt('freeze', 'tower')).stderr).toContain('Freeze before you change them');

  project.edit(RULES, 'version: 1', 'version: 2');
  expect((await project.attempt('build')).stderr).toContain('Version 1 of tower was not frozen');
  undo();
  project.edit(...CHANGE);
  project.edit(...WITH_OPTIONS);
  await project.run('golden', '--rewrite-unreleased');
  await project.run('golden', '--check');
});

test('a server refuses rules that would make a stored run stale, until the old ones are frozen', async () => {
  const project = projectWithoutBots();
  const first = await project.serve();
  const [run, damaged] = [
    await dropBlock(first.url, { resigns: true }),
    await dropBlock(first.url, { resigns: true }),
  ];
  await first.kill();
  const db = await openDatabase(first.dataDir);
  await db
    .updateTable('runs')
    .set({ replay: Buffer.from('HOOF') })
    .where('id', '=', damaged)
    .execute();
  await db.destroy();

  // Other code that plays alike is let in, and so is a file that cannot be read.
  project.edit(RULES, 'state.score++', 'state.score = 1 + state.score');
  await (await project.serve()).kill();

  const undo = project.edit(...CHANGE);
  expect(await refusalOf(project)).toMatch(`no longer plays the stored run ${run}`);
  project.edit(RULES, 'version: 1', 'version: 2');
  expect(await refusalOf(project)).toMatch(/version 1 of tower.*was not frozen/);

  undo();
  await project.run('freeze', 'tower');
  project.edit(...CHANGE);
  expect((await project.attempt('freeze', 'tower')).stderr).toContain('frozen already');
  project.edit(RULES, 'version: 1', 'version: 2');
  await project.serve();
  expect(await project.run('verify', run)).toContain('ok, tower classic, score 1');
});

test('a live run counts too', async () => {
  const project = projectWithoutBots();
  const first = await project.serve();
  const room = await dropBlock(first.url, { resigns: false });
  await first.kill();
  project.edit(
    RULES,
    '    drop(state, out);',
    "    if (!state.slide) return 'too-soon';\n    drop(state, out);",
  );
  expect(await refusalOf(project)).toMatch(`no longer plays the stored run ${room} (commit 1`);
});

test('rules that the first release froze with `checked` still verify their runs', async () => {
  const project = linkedProject();
  await project.run('freeze', 'tower');
  const frozen = 'games/tower/frozen/1';
  project.edit(`${frozen}/game.js`, /export\{(\S+) as default\}/, 'export default {...$1, checked: true}');
  project.write(
    `${frozen}/host.js`,
    "import game from './game.js'; export default { game, loadCheck: async () => () => {} };",
  );
  project.edit(RULES, 'version: 1', 'version: 2');
  expect(await project.run('verify', 'games/tower/golden/1/classic-normal.hoof')).toContain('1 verified');
});

test("a board's leader counts, however old", async () => {
  const project = projectWithoutBots();
  project.edit(...WITH_OPTIONS);
  const first = await project.serve();
  const leader = await dropBlock(first.url, { resigns: true });
  await first.kill();
  const db = await openDatabase(first.dataDir);
  const run = await db.selectFrom('runs').selectAll().executeTakeFirstOrThrow();
  const newer = Array.from({ length: 60 }, (_, index) => ({
    ...run,
    id: `newer${index}`,
    ended_at: run.ended_at + 1,
    replay: Buffer.of(0),
  }));
  await db.insertInto('runs').values(newer).execute();
  await db.destroy();
  project.edit(...CHANGE);
  expect(await refusalOf(project)).toMatch(`no longer plays the stored run ${leader}`);
});
