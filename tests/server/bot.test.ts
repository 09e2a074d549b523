import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { apiAt, newGuest } from './playing.fixture.ts';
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
import { bin, cleanEnv, hoofbeat, startServer } from './server.fixture.ts';

const server = await startServer();
afterAll(server.stop);
const api = apiAt(server.url);

const CLASSIC = '--game snake --mode classic';
const bot = (flags: string, ...more: string[]) =>
  hoofbeat(['bot', '--url', server.url, '--json', ...flags.split(' '), ...more]);

test.for(hostedGames.map(({ game }) => [game.name, Object.keys(game.modes)[0]]))(
  "the Python example of %s %s gets a rank on the programs' board alone",
  async ([game, mode]) => {
    const flags = `--game ${game} --mode ${mode} --seconds 2 --lag 150 --name Ada --exec`;
    const { code, stdout } = await bot(flags, example(`${game}.py`), ...PATIENT);
    const [{ id, rank, desyncs }] = linesOf(stdout);
    expect([code, rank, desyncs]).toEqual([0, 1, 0]);
    const board = `leaderboards/${game}/${mode}`;
    expect((await api.get(`${board}?players=programs`)).entries).toMatchObject([{ run: id, program: true }]);
    expect((await api.get(board)).total).toBe(0);
  },
);

describe('a program at fault', () => {
  test.for([
    ['crashes', () => script('bot.py', 'input()\n1 / 0'), /ZeroDivisionError.*crashed with exit code 1/s],
    ['leaves its loop', () => nodeBot(`${STRAIGHT_ON} process.exit();`), /exited before the run was over/],
    ['is not there', () => 'hoofbeat-has-no-such-bot', /could not be run.*whole command/],
    ['never starts the game', () => nodeBot(`console.log('{}')`), /no valid commit in 100 answers/],
    [
      'names a direction',
      () => nodeBot(`console.log('{"commit": "up"}')`),
      /"up", which is not a commit of snake/,
    ],
    ['prints a dict', () => script('bot.py', "input()\nprint({'commit': 1})"), /needs "double quotes"/],
  ] as const)('that %s is named, and its room ends', async ([, command, cause]) => {
    const identity = join(newFolder(), 'bot.json');
    const { code, stderr } = await bot(`${CLASSIC} --identity`, identity, '--exec', command(), ...PATIENT);
    expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
    const [token] = Object.values<string>(JSON.parse(readFileSync(identity, 'utf8')));
    expect((await apiAt(server.url, token).get('me/rooms')).rooms).toEqual([]);
  });

  test('that is silent holds up nobody, and is ended with all that it started', async () => {
    const { code, stdout, stderr } = await bot('--game snake --mode arena --exec', stubbornBot());
    expect([code, stderr]).toEqual([1, expect.stringMatching(/no answer within 5000 ms.*flush/)]);
    expect(linesOf(stdout)[0].durationMs).toBeGreaterThan(0);
    const pids = /pids (\d+) (\d+)/.exec(stderr)?.slice(1).map(Number) ?? [];
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  });

  test('that is slow is told so, and is not given the scenes that it missed', async () => {
    const slow = nodeBot(
      `console.error('at', scene.steppedAtMs); await new Promise((done) => setTimeout(done, 400)); ${STRAIGHT_ON}`,
    );
    const { code, stderr } = await bot(`${CLASSIC} --exec`, slow, ...PATIENT);
    expect([code, stderr]).toEqual([0, expect.stringMatching(/is slow: an answer took \d+ ms/)]);
    // The wall is 12 steps away.
    expect(stderr.match(/^at /gm).length).toBeLessThan(8);
  });
});

test('unflushed output, CRLF, a BOM, None and debug prints do no harm', async () => {
  const pupil = script(
    'bot.py',
    [
      'import json, sys',
      'sys.stdout.write("\\ufeff")',
      'for line in sys.stdin:',
      '    waiting = json.loads(line)["scene"]["waiting"]',
      '    print(json.dumps({"commit": 0 if waiting else None}), end="\\r\\n")',
      '    print("thinking of a maçã")',
      '    print("a note", file=sys.stderr)',
    ].join('\r\n'),
  );
  const { code, stdout, stderr } = await bot(`${CLASSIC} --exec`, pupil, ...PATIENT);
  expect([code, linesOf(stdout)]).toMatchObject([0, [{ ending: 'wall' }]]);
  expect(stderr).toMatch(/^thinking of a maçã$/m);
  expect(stderr).toMatch(/^a note$/m);
  expect(stderr.match(/no answer: thinking of a maçã is not JSON/g)).toHaveLength(1);
});

test('a word that the server refuses comes back with the next scene', async () => {
  const speller = nodeBot(
    `if (question.refusal) console.error('told', question.refusal);
    console.log(JSON.stringify({ commit: ['zzzzq', 'cat', 'cat', 'emancipation'][count - 1] }));`,
  );
  const { code, stderr } = await bot('--game words --mode solo --exec', speller, ...PATIENT);
  expect([code, stderr.match(/(?<=told ).*/g)]).toEqual([0, ['unknown-word', 'already-used']]);
});

test('Ctrl-C resigns the run, and leaves no process behind', async () => {
  const args = ['bot', '--url', server.url, ...CLASSIC.split(' '), '--exec', stubbornBot(), ...PATIENT];
  const child = spawn(process.execPath, [bin, ...args], { env: cleanEnv });
  const [[watch], [named]] = await Promise.all([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  const pids = String(named).match(/\d+/g).map(Number);
  expect(pids.filter(isRunning)).toHaveLength(2);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  await expect.poll(async () => (await api.get(/rooms\/\w+/.exec(watch)[0])).status).toBe('ended');
});

test('a Battlesnake plays in a room', async () => {
  const { url, calls } = await startBattlesnake();
  const { code, stdout } = await bot(`${CLASSIC} --seconds 1 --exec ${url}`, ...PATIENT);
  expect([code, linesOf(stdout).length]).toEqual([0, 1]);
  expect(calls.map(({ call }) => call).join()).toMatch(
    /^GET \/hiss,POST \/hiss\/start(,POST \/hiss\/move)+,POST \/hiss\/end$/,
  );
  expect(calls[2].body.game).toMatchObject({ timeout: 105, ruleset: { name: 'solo' } });
});

test("the server takes no Battlesnake's URL for a bot", async () => {
  const [{ url: level, calls }, host] = [await startBattlesnake(), await newGuest(server.url)];
  const arena = { game: 'snake', mode: 'arena' };
  const { id } = await host.post('rooms', arena);
  const answers = [
    await host.post('rooms', { ...arena, level }),
    await host.post(`rooms/${id}/bots`, { level }),
  ];
  expect([answers.map(({ code }) => code), calls]).toEqual([['unknown-level', 'unknown-level'], []]);
});

test('an address that redirects is named', async () => {
  const mover = createServer((request, response) =>
    response.writeHead(308, { location: server.url + request.url }).end(),
  );
  await once(mover.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void mover.close());
  const { code, stderr } = await bot(`${CLASSIC} --url http://127.0.0.1:${mover.address().port}`);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`redirects to ${server.url}/api/players`)]);
});

describe('an identity', () => {
  test('is one player from run to run, and keeps its name', async () => {
    const file = join(newFolder(), 'new', 'bot.json');
    const flags = '--game snake --mode daily --seconds 1 --identity';
    const lines = [await bot(flags, file, '--name', 'Hal', '--runs', '2'), await bot(flags, file)];
    expect(lines.flatMap(({ stdout }) => linesOf(stdout))).toMatchObject(Array(3).fill({ rank: 1 }));
    const { entries } = await api.get('leaderboards/snake/daily?players=programs');
    expect(entries).toMatchObject([{ name: 'Hal' }]);
    expect(await api.get(`players/${entries[0].player}`)).toMatchObject({ program: true, totalRuns: 3 });
    expect(statSync(file).mode & 0o077).toBe(0);
    for (const query of ['', '?tries=first'])
      expect((await api.get(`leaderboards/snake/daily${query}`)).total).toBe(0);
    expect((await bot(flags, file, '--rooms', '2')).stderr).toContain('cannot go with --rooms');
  });

  test("is never a person's, and a file that holds something else stays as it is", async () => {
    const [file, person] = [join(newFolder(), 'bot.json'), await newGuest(server.url)];
    for (const [text, cause] of [
      [JSON.stringify({ [`${server.url}/`]: person.token }), /is a person/],
      [JSON.stringify({ [`${server.url}/`]: 'gone' }), /no longer knows/],
      ['print("my bot")', /not an identity file/],
    ] as const) {
      writeFileSync(file, text);
      expect(await bot(`${CLASSIC} --name Ada --identity`, file)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(cause),
      });
      expect(readFileSync(file, 'utf8')).toBe(text);
    }
    expect(await api.get(`players/${person.id}`)).toMatchObject({ name: null, totalRuns: 0 });
  });
});

describe('with others', () => {
  const DUEL = { game: 'words', mode: 'duel' };

  test('two programs are rated in a quick match, past a person who waits', async () => {
    const person = await newGuest(server.url);
    const waiting = await person.post('matches', DUEL);
    const flags = '--game words --mode duel --quick --seconds 1 --exec';
    const played = await Promise.all([1, 2].map(() => bot(flags, example('words.mjs'), ...PATIENT)));
    const [first, second] = played.flatMap(({ stdout }) => linesOf(stdout));
    expect([first.id, first.id === waiting.id, first.rating > 0]).toEqual([second.id, false, true]);
    expect((await api.get('leaderboards/words/duel?players=programs')).total).toBe(2);
    expect((await api.get('leaderboards/words/duel')).total).toBe(0);
  });

  test('a broken program fails in its rehearsal, before it has a seat', async () => {
    const { code, stderr } = await bot('--game snake --mode arena --quick --exec', script('bot.py', 'def'));
    expect([code, stderr]).toEqual([1, expect.stringMatching(/SyntaxError.*rehearsal/s)]);
  });

  test("a program takes a seat in a person's room by its link, for no rating", async () => {
    const person = await newGuest(server.url);
    const { id } = await person.post('rooms', DUEL);
    const seat = person.sit('words', id);
    const [{ code }] = await Promise.all([
      hoofbeat(['bot', '--room', `${server.url}/rooms/${id}`, '--seconds', '1']),
      seat.until(() => seat.connection.joined?.status.result),
    ]);
    expect([code, seat.connection.joined.status.seats.map(({ program }) => program)]).toEqual([
      0,
      [undefined, true],
    ]);
    expect((await api.get(`runs/${id}`)).countsAs).toBe('unranked');
  });

  test("a link gives no seat in a person's quick match or lone run", async () => {
    const person = await newGuest(server.url);
    const rooms = [
      await person.post('matches', { game: 'knight', mode: 'versus' }),
      await person.post('rooms', { game: 'snake', mode: 'classic' }),
    ];
    for (const { id } of rooms)
      expect(await bot(`--room ${id}`)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('no free seat'),
      });
  });

  async function openEvent(body: object) {
    const host = await newGuest(server.url);
    const { id } = await host.post('events', {
      title: 'Cup',
      game: 'snake',
      mode: 'classic',
      minutes: 10,
      ...body,
    });
    return { host, id, read: () => host.get(`events/${id}`) };
  }

  test('a program waits for an event, and plays all its tries', async () => {
    const { host, id, read } = await openEvent({ programs: true, tries: 2 });
    const playing = bot(`--event ${id} --name Hal --seconds 1 --exec`, example('snake.mjs'), ...PATIENT);
    await expect.poll(async () => (await read()).total).toBe(1);
    await host.post(`events/${id}/start`);
    const { code, stdout, stderr } = await playing;
    expect([code, linesOf(stdout).length], stderr).toEqual([0, 2]);
    await expect
      .poll(async () => (await read()).standings)
      .toMatchObject([{ name: 'Hal', rank: 1, played: 2 }]);
  });

  test('programs play the games of a match event', async () => {
    const { host, id, read } = await openEvent({ ...DUEL, programs: true });
    const playing = Promise.all(
      ['Hal', 'Kit'].map((name) => bot(`--event ${id} --name ${name} --seconds 1 --runs 1`)),
    );
    await expect.poll(async () => (await read()).total).toBe(2);
    await host.post(`events/${id}/start`);
    const [first, second] = (await playing).flatMap(({ stdout }) => linesOf(stdout));
    expect(first.id).toBe(second.id);
    await expect
      .poll(async () => (await read()).standings)
      .toMatchObject(Array(2).fill({ played: 1, isResting: true }));
  });

  test('no program joins an event for people', async () => {
    const { id, read } = await openEvent({});
    expect(await bot(`--event ${id} --name Hal`)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/event for people/),
    });
    expect((await hoofbeat(['bot', '--event', `${server.url}/events/${id}/screen`])).stderr).toContain(
      'event for people',
    );
    const program = await newGuest(server.url, { program: true });
    expect((await program.post(`events/${id}/players`, { name: 'Hal' })).code).toBe('event-for-people');
    expect((await read()).total).toBe(0);
  });
});
