import { expect, onTestFinished, test } from 'vitest';
import { hoofbeat, startServer } from './server.fixture.ts';
import { getJson } from './wire.fixture.ts';

test('bots play, submit under a name, and their runs verify after a restart', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const flags = '--game snake --mode classic --rooms 5 --seconds 2 --lag 300 --name Ada --json'.split(' ');
  const played = await hoofbeat(['bot', '--url', server.url, ...flags]);
  expect([played.code, played.stderr]).toEqual([0, '']);
  const runs = played.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(runs).toEqual(Array(5).fill(expect.objectContaining({ corrections: 0, desyncs: 0 })));
  await server.restart();
  const { entries } = await getJson(`${server.url}/api/leaderboards/snake/classic?players=programs`);
  expect(entries.map(({ run, name, score }) => [run, name, score]).sort()).toEqual(
    runs.map(({ id, score }) => [id, 'Ada', score]).sort(),
  );
  expect(await hoofbeat(['verify', '--all', '--data', server.dataDir])).toMatchObject({
    code: 0,
    stdout: '5 verified, 0 failed\n',
  });
  const typed = [runs[0].id.toUpperCase(), `${server.url}/replays/${runs[1].id}?t=1`];
  expect((await hoofbeat(['verify', ...typed, '--data', server.dataDir])).stdout).toContain('2 verified');
});

test('a sweep plays and replays every mode', async () => {
  const { code, stdout } = await hoofbeat(['sweep', '--game', 'snake', '--seeds', '2', '--from', '40']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/classic.*daily.*arena.*6 runs, 0 failures/s)]);
});

test("a sweep of Knight's items says how often each fired", async () => {
  const { code, stdout } = await hoofbeat([
    'sweep',
    '--game',
    'knight',
    '--seeds',
    '2',
    '--items',
    'Dagger, fire',
  ]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/fired.*dagger.*fire.*0 failures/s)]);
});

test.for([
  ['sweep --game chess', /no game "chess".*snake/],
  ['sweep --game knight --items spoon', /spoon/],
  ['sweep --game snake --seeds many', /--seeds.*whole number/],
  ['bot --game snake --mode blitz', /no mode "blitz".*classic/],
  ['verify', /Name a replay file/],
])('`hoofbeat %s` names the cause', async ([command, cause]) => {
  expect(await hoofbeat(command.split(' '))).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
});
