import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { describe, expect, test } from 'vitest';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import {
  example,
  isRunning,
  linesOf,
  newFolder,
  nodeBot,
  PATIENT,
  STRAIGHT_ON,
  script,
  startBattlesnake,
  stubbornBot,
} from './programs.fixture.ts';
import { bin, cleanEnv, hoofbeat } from './server.fixture.ts';

const ARENA = '--game snake --mode arena';

async function ladder(flags: string, ...more: string[]) {
  const folder = newFolder();
  const ran = await hoofbeat(['ladder', '--json', ...PATIENT, ...flags.split(' '), ...more], {}, bin, folder);
  const replays = () =>
    readdirSync(join(folder, 'ladder-replays')).map((name) => join(folder, 'ladder-replays', name));
  return { ...ran, rows: linesOf(ran.stdout), replays };
}

const readAll = (files: string[]) => files.map((file) => readReplay(readFileSync(file)));

test('the built-in levels come out in their order, with progress on the way', async () => {
  const { rows, stderr } = await ladder(`${ARENA} --games 150 --no-replays normal easy hard`);
  expect(rows).toMatchObject(['hard', 'normal', 'easy'].map((bot) => ({ bot, games: 150, forfeits: 0 })));
  expect(rows[0].rating - rows[0].uncertainty).toBeGreaterThan(rows[2].rating + rows[2].uncertainty);
  expect(stderr).toMatch(/^75 of 150 runs/m);
});

test('a seed gives one table on any number of cores, also for a program with a memory', async () => {
  const moody = nodeBot('console.log(JSON.stringify({ commit: (count * count >> 3) % 4 }));');
  const play = async (flags: string) =>
    (await ladder(`${ARENA} --games 40 --seats 2 ${flags} easy hard`, moody)).stdout;
  const table = await play('--jobs 1');
  expect(
    linesOf(table)
      .map(({ games }) => games)
      .sort(),
  ).toEqual([26, 27, 27]);
  expect(await play('--jobs 3')).toBe(table);
  expect(await play('--seed 2')).not.toBe(table);
});

test('a process is told of each new run, unless every run has its own', async () => {
  const counter = nodeBot(
    `if (count === 1 || question.newRun) console.error(question.newRun ? 'again' : 'first'); ${STRAIGHT_ON}`,
  );
  const starts = async (flags: string) => {
    const { stderr } = await ladder(`--game snake --mode classic --games 34 ${flags}`, counter);
    return [/: first$/gm, /: again$/gm].map((word) => stderr.match(word)?.length ?? 0);
  };
  expect([await starts('--no-replays'), await starts('--fresh')]).toEqual([
    [18, 16],
    [34, 0],
  ]);
});

test('alone, each bot gets the same deals', async () => {
  const { rows, replays } = await ladder('--game snake --mode daily --games 3 easy hard');
  expect(rows).toMatchObject([
    { bot: 'hard', games: 3, wins: 3 },
    { bot: 'easy', games: 3, wins: 0 },
  ]);
  const deals = readAll(replays()).map(({ header }) => header.dealSeed);
  expect([deals.length, new Set(deals).size]).toEqual([6, 3]);
});

describe('the examples', () => {
  test.for(hostedGames.flatMap(({ game }) => Object.keys(game.modes).map((mode) => [game.name, mode])))(
    'of %s score in %s, and their replays verify',
    async ([game, mode]) => {
      const names = [`${game}.py`, `${game}.mjs`];
      for (const name of names)
        expect(
          readFileSync(join(packageRoot, 'examples/bots', name), 'utf8').split('\n').length,
        ).toBeLessThan(30);
      const { rows, stderr, replays } = await ladder(
        `--game ${game} --mode ${mode} --games 1 --seconds 40`,
        ...names.map(example),
      );
      expect(stderr).not.toContain('warning');
      expect(rows.map(({ meanScore, forfeits }) => [meanScore > 0, forfeits])).toEqual(
        Array(2).fill([true, 0]),
      );
      expect((await hoofbeat(['verify', ...replays()])).stdout).toContain(
        `${replays().length} verified, 0 failed`,
      );
    },
  );

  test("the manual's first bot scores", async () => {
    const [, source] = /```python\n(.*?)```/s.exec(
      readFileSync(join(packageRoot, 'docs/programs.md'), 'utf8'),
    );
    const { rows } = await ladder('--game snake --mode classic --games 3', script('bot.py', source));
    expect([rows[0].meanScore > 5, rows[0].forfeits, rows[0].wins]).toEqual([true, 0, 0]);
  });

  test('the Python snake beats easy in most games', async () => {
    const { rows } = await ladder(`${ARENA} --games 40 easy`, example('snake.py'));
    expect(rows[0].bot).toContain('snake.py');
    expect(rows[0].wins).toBeGreaterThan(20);
  });
});

describe('faults', () => {
  test('a program that crashes or falls silent forfeits, and the others play on', async () => {
    const crasher = nodeBot(`if (scene.timeMs > 200) throw new Error('oops'); ${STRAIGHT_ON}`);
    const { code, rows, stderr } = await ladder(`${ARENA} --games 4 --seconds 5 easy`, crasher);
    expect([code, rows]).toMatchObject([
      0,
      [
        { bot: 'easy', wins: 4 },
        { bot: crasher, wins: 0, forfeits: 4 },
      ],
    ]);
    expect(stderr).toContain('Error: oops');
    expect(stderr.match(/crashed with exit code 1/g)).toHaveLength(1);
    const quiet = await ladder(
      `${ARENA} --games 2 --timeout 50 easy`,
      nodeBot(`if (scene.timeMs < 200) ${STRAIGHT_ON}`),
    );
    expect([quiet.rows[1].forfeits, quiet.stderr]).toEqual([
      2,
      expect.stringContaining('gave no answer within'),
    ]);
  });

  test('one that has never answered is not started for every game', async () => {
    const { rows, stderr } = await ladder(`${ARENA} --games 50 easy`, script('bot.py', 'def'));
    expect([rows[1].forfeits, stderr.match(/SyntaxError/g).length]).toEqual([50, 2]);
  });

  test.for([
    [`${ARENA} easy hrad`, /"hrad" could not be run.*levels are: normal, easy/],
    [`${ARENA} easy`, /2 seats needs 2 bots/],
    [`${ARENA} --seats 5 easy hard`, /2 to 4 seats/],
    ['--game words --mode solo http://127.0.0.1:1', /words takes only commands/],
  ] as const)('`%s` names the cause', async ([flags, cause]) => {
    expect(await ladder(flags)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });
  });

  test.for(['SIGINT', 'SIGKILL'] as const)('%s leaves no process behind', async (signal) => {
    const args = ['ladder', ...`${ARENA} --games 1 --no-replays easy`.split(' '), stubbornBot(), ...PATIENT];
    const child = spawn(process.execPath, [bin, ...args], { env: cleanEnv });
    const pids = /pids (\d+) (\d+)/
      .exec((await once(child.stderr, 'data'))[0])
      .slice(1)
      .map(Number);
    expect(pids.filter(isRunning)).toHaveLength(2);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual(signal === 'SIGINT' ? [130, null] : [null, signal]);
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  });
});

describe('a Battlesnake', () => {
  test('is called as its API says, with y pointing up', async () => {
    const { url, calls } = await startBattlesnake();
    const { rows } = await ladder(`--game snake --mode classic --games 1 --seconds 10 ${url}`);
    expect(rows[0].meanScore).toBeGreaterThan(2);
    const [info, start, ...moves] = calls;
    const end = moves.pop();
    expect([info.call, start.call, end.call]).toEqual(['GET /hiss', 'POST /hiss/start', 'POST /hiss/end']);
    expect(moves).toMatchObject(
      moves.map((_, turn) => ({ call: 'POST /hiss/move', type: 'application/json', body: { turn } })),
    );
    const body = [12, 11, 10].map((x) => ({ x, y: 11 }));
    const you = { id: 'seat-0', health: 96, body, head: body[0], length: 3, latency: '0', shout: '' };
    expect(start.body).toMatchObject({
      game: { id: end.body.game.id, timeout: 120_000, ruleset: { name: 'solo' } },
      turn: 0,
      board: { width: 24, height: 24, food: [expect.any(Object)], hazards: [], snakes: [you] },
      you,
    });
  });

  test('can play itself in an arena', async () => {
    const { url, calls } = await startBattlesnake();
    const { rows } = await ladder(`${ARENA} --games 1 --seconds 2 ${url} ${url}/`);
    expect(rows).toMatchObject(Array(2).fill({ games: 1, forfeits: 0 }));
    const ends = calls.filter(({ call }) => call.endsWith('/end'));
    expect(new Set(ends.map(({ body }) => body.game.id)).size).toBe(2);
  });

  test.for([
    [{ move: () => 500 }, /POST \/move: its status was 500/],
    [{ move: () => ({ move: 'north' }) }, /no "move" of up, down, left or right/],
    [{ move: () => ({ move: 'up'.repeat(50_000) }) }, /over 65536 bytes/],
    [{ move: () => undefined, timeout: 50 }, /no answer within 50 ms/],
    [{ info: {} }, /is not a Battlesnake/],
  ] as const)('at fault forfeits, with the cause (%#)', async ([{ timeout = 120_000, ...fault }, cause]) => {
    const { url } = await startBattlesnake(fault);
    const { rows, stderr } = await ladder(`${ARENA} --games 1 --timeout ${timeout} easy ${url}`);
    expect([rows[1], stderr]).toMatchObject([{ bot: url, forfeits: 1 }, expect.stringMatching(cause)]);
  });
});
