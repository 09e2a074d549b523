import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import snake from '@hoofbeat/snake/game.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { playAsBot } from '../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { hoofbeat, startServer } from './server.fixture.ts';
import { getJson, joinWire, newGuest, newRoom, openWire } from './wire.fixture.ts';

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const api = (route: string) => `${server.url}/api/${route}`;

/** Gives the status, and the answer's fields if it has any. */
async function ask(token: string | undefined, request: string, body?: object) {
  const [method, route] = request.split(' ');
  const response = await fetch(api(route), {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(body),
  });
  return { http: response.status, ...(response.status !== 204 && (await response.json())) };
}

const newTokens = (count: number): Promise<string[]> =>
  Promise.all(Array.from({ length: count }, async () => (await newGuest(server.url)).token));

test.for(
  hostedGames.flatMap(({ game }) =>
    Object.entries(game.modes).map(([mode, { seats }]) => [game.name, mode, seats.max] as const),
  ),
)('`hoofbeat bot` plays %s %s in all %i seats', async ([game, mode, seats]) => {
  const flags = `--game ${game} --mode ${mode} --seconds 1 --json`.split(' ');
  const { code, stdout, stderr } = await hoofbeat(['bot', '--url', server.url, ...flags]);
  expect([code, stderr]).toEqual([0, '']);
  const { id, scores, desyncs } = JSON.parse(stdout);
  const run = await getJson(api(`runs/${id}`));
  expect([run.mode, run.scores, desyncs]).toEqual([mode, scores, 0]);
  expect(run.seats.filter(({ player, bot }) => player || bot)).toHaveLength(seats);
  expect(run.durationMs).toBeGreaterThan(0);
});

test('four sockets at 20, 80, 150 and 300 ms play a rated arena to the digest of its replay', async () => {
  const tokens = await newTokens(4);
  const matches = await Promise.all(
    tokens.map((token) => ask(token, 'POST matches', { game: 'snake', mode: 'arena' })),
  );
  const [{ id }] = matches;
  expect(matches).toEqual(Array(4).fill({ http: 200, id }));
  const connections = await Promise.all(
    [20, 80, 150, 300].map((roundTripMs, index) =>
      playAsBot({
        game: snake,
        level: 'hard',
        dial: dialSocket(new URL(api(`rooms/${id}/socket`)), tokens[index], () => roundTripMs / 2),
        resignAtMs: 8000,
        patienceMs: 60_000,
      }),
    ),
  );
  const file = await (await fetch(api(`runs/${id}/replay`))).arrayBuffer();
  const { header, secret, entries, result } = readReplay(new Uint8Array(file));
  const playhead = startPlayhead(snake.rules, header, secret);
  playTo(playhead, entries, result.durationMs);
  for (const connection of connections) {
    connection.update();
    expect([digest(connection.shown.state), connection.desyncs]).toEqual([
      digest(playhead.timeline.state),
      0,
    ]);
  }
  expect(entries.some(({ commit }) => commit !== null)).toBe(true);
  const { seats } = await getJson(api(`runs/${id}`));
  const board = await getJson(api('leaderboards/snake/arena'));
  expect(board.entries.map(({ player, score }) => [player, score]).sort()).toEqual(
    seats.map(({ player, rating }) => [player.id, rating.after]).sort(),
  );
});

test('a host adds and removes bots, and starts an arena of three', async () => {
  const room = await newRoom(server.url, 'snake', 'arena');
  const wire = await joinWire(server.url, room);
  const at = `rooms/${room.id}`;
  for (const [request, body] of [
    [`POST ${at}/bots`, { level: 'easy' }],
    [`POST ${at}/bots`, { level: 'hard' }],
    [`DELETE ${at}/seats/1`],
    [`POST ${at}/bots`, {}],
    [`POST ${at}/start`],
  ])
    expect(await ask(room.token, request, body)).toEqual({ http: 204 });
  await expect.poll(() => wire.all('status').at(-1)?.[0].clock).toBeTruthy();
  expect(wire.all('welcome').at(-1)[0].header.seats).toBe(3);
  expect(wire.all('status').at(-1)[0]).toMatchObject({
    lobby: null,
    ranked: false,
    seats: [null, 'hard', 'normal'].map((bot) => ({ bot, present: true })),
  });
  expect(await ask(room.token, `DELETE ${at}/seat`)).toMatchObject({ http: 409, code: 'no-lobby' });
});

test('each request that cannot be met names its cause', async () => {
  const { id, token } = await newRoom(server.url, 'snake', 'arena');
  const solo = await newRoom(server.url);
  const cases = [
    [undefined, `PUT rooms/${id}/seat`, undefined, 401, 'no-player'],
    [token, 'PUT rooms/nowhere/seat', undefined, 404, 'unknown-room'],
    [token, `POST rooms/${id}/bots`, { level: 'godlike' }, 400, 'unknown-level'],
    [token, `DELETE rooms/${id}/seats/-1`, undefined, 400, 'bad-request'],
    [token, `POST rooms/${id}/start`, undefined, 409, 'too-few-seats'],
    [token, `POST rooms/${id}/rematch`, undefined, 409, 'run-unfinished'],
    [solo.token, `POST rooms/${id}/bots`, {}, 403, 'not-the-host'],
    [solo.token, `POST rooms/${solo.id}/bots`, {}, 409, 'no-lobby'],
    [solo.token, `POST rooms/${solo.id}/rematch`, undefined, 400, 'no-rematch'],
    [token, 'POST matches', { game: 'words', mode: 'versus-ai' }, 400, 'no-quick-match'],
    [token, 'POST matches', { game: 'words', mode: 'duel', options: { first: '0' } }, 400, 'unknown-option'],
  ];
  for (const [asker, request, body, http, code] of cases)
    expect(await ask(asker, request, body), request).toMatchObject({ http, code });
});

test('a lobby takes only a few spectators, and still seats a player after them', async () => {
  const [host, guest] = await newTokens(2);
  const { id } = await ask(host, 'POST rooms', { game: 'snake', mode: 'arena' });
  await Promise.all(Array.from({ length: 20 }, () => joinWire(server.url, { id })));
  const refused = await openWire(server.url, { id });
  expect(await refused.closed).toMatchObject({ reason: 'too-many-spectators' });
  expect((await joinWire(server.url, { id, token: guest })).welcome.seat).toBe(1);
});

test('a quick duel is listed and watched, refuses its spectator, and offers its rematch', async () => {
  const tokens = await newTokens(2);
  const wires = [];
  for (const token of tokens) {
    const { id } = await ask(token, 'POST matches', { game: 'words', mode: 'duel' });
    wires.push(await joinWire(server.url, { id, token }));
  }
  const { id } = wires[0].welcome.header;
  const spectator = await joinWire(server.url, { id });
  const listed = async () => (await getJson(api('live'))).runs.find((run) => run.id === id);
  await expect.poll(listed).toMatchObject({ mode: 'duel', spectators: 1 });
  spectator.send(Up.commit, 1, 0, null);
  expect(await spectator.nth('refused')).toEqual([1, 'no-seat']);

  wires[1].send(Up.commit, 1, 0, null);
  await spectator.closed;
  expect(spectator.all('status').at(-1)[0]).toMatchObject({ ranked: true, result: { places: [1, 2] } });
  await expect.poll(listed).toBeUndefined();
  expect(await getJson(api(`rooms/${id}/rematch`))).toEqual({ room: null });
  const next = await ask(tokens[1], `POST rooms/${id}/rematch`);
  expect(await getJson(api(`rooms/${id}/rematch`))).toEqual({ room: { id: next.id, status: 'waiting' } });
});
