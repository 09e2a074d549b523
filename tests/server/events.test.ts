import {
  eventView,
  HOST_KEY_MINUTES,
  MAX_EVENT_MINUTES,
  MAX_PARTICIPANTS,
} from '@hoofbeat/shared/protocol/events.ts';
import { HEARTBEAT_EVERY_MS } from '@hoofbeat/shared/protocol/topics.ts';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { playAsBot } from '../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { hashToken } from '../../apps/server/src/players/tokens.ts';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import { createPlayers } from '../../apps/server/src/store/players.ts';
import { DAY_MS } from '../../apps/server/src/world.ts';
import { type Guest, MATCH_EVENT, newEvent, playDuel, SCORE_EVENT, sitDown } from './events.fixture.ts';
import { ownServer } from './operator.fixture.ts';
import { apiAt, newGuest } from './playing.fixture.ts';
import { hoofbeat, startServer } from './server.fixture.ts';
import { storeIn } from './stored-runs.fixture.ts';
import { followTopic } from './topics.fixture.ts';
import { openWire } from './wire.fixture.ts';

let server: Awaited<ReturnType<typeof startServer>>;
let url: string;
beforeAll(async () => {
  server = await startServer();
  url = server.url;
});
afterAll(() => server.stop());

const refusalOf = ({ status, body }) => `${status} ${body.code}`;
const namesIn = ({ standings }) => standings.map(({ name }) => name);
const botPlays = (who: Guest, room: string, name: string) => {
  const { game, botLevels } = hostedGames.find(({ game }) => game.name === name);
  const dial = dialSocket(new URL(`${url}/api/rooms/${room}/socket`), who.token);
  return playAsBot({ game, level: botLevels[0], dial, resignAtMs: 300, patienceMs: 60_000 });
};

test.for([
  [{ title: ' ' }, '400 title-empty'],
  [{ title: 'fuck cup' }, '400 title-obscene'],
  [{ game: 'chess' }, '404 unknown-game'],
  [{ mode: 'blitz' }, '404 unknown-mode'],
  [{ minutes: 0 }, '400 bad-request'],
  [{ minutes: MAX_EVENT_MINUTES + 1 }, '400 bad-request'],
  [{ tries: 101 }, '400 bad-request'],
  [{ level: 'easy' }, '400 no-bots'],
  [{ mode: 'arena', tries: 3 }, '400 no-tries-in-matches'],
  [{ options: { colour: 'red' } }, '400 unknown-option'],
  [{ game: 'knight', mode: 'campaign', options: { rank: '3' } }, '403 locked'],
])('an event with %j is refused as %s', async ([change, refusal]) => {
  const host = await newGuest(url);
  expect(refusalOf(await host.call('POST', 'events', { ...SCORE_EVENT, ...change }))).toBe(refusal);
});

test.concurrent.for(
  hostedGames.flatMap(({ game }) => Object.keys(game.modes).map((mode) => [game.name, mode])),
)('an event in %s %s has a result for each of two players', async ([game, mode]) => {
  const event = await newEvent(url, { ...SCORE_EVENT, game, mode });
  const players = [await event.join('Ada'), await event.join('Bea')];
  await event.start();
  const isMatch = (await event.viewOf()).kind === 'match';
  const rooms = await Promise.all(
    players.map(async (who) => (isMatch ? event.calledTo(who) : (await event.open(who)).body.id)),
  );
  const [one, other] = await Promise.all(players.map((who, at) => botPlays(who, rooms[at], game)));
  expect(one.joined.header.dealSeed).toBe(other.joined.header.dealSeed);
  expect(one.joined.status).toMatchObject({ countsAs: 'contest', event: event.id });
  await event.end();
  await event.hasEnded();
  expect((await event.viewOf()).standings).toMatchObject([
    { rank: 1, played: 1 },
    { rank: 2, played: 1 },
  ]);
  expect((await apiAt(url).call('GET', `runs/${rooms[0]}/replay`)).status).toBe(200);
  expect(await players[0].get(`players/${players[0].id}`)).toMatchObject({
    name: null,
    bests: [],
    ratings: [],
  });
});

test("nobody but its host can do a host's actions", async () => {
  const event = await newEvent(url);
  const participant = await event.join('Ada');
  const [spectator, otherHost] = [await newGuest(url), (await newEvent(url)).host];
  const actions = [
    ['POST', '/start', {}],
    ['POST', '/extend', { minutes: 5 }],
    ['PATCH', '', { isLocked: true, title: 'Mine' }],
    ['PATCH', `/players/${participant.id}`, { name: 'Eve' }],
    ['PATCH', `/players/${participant.id}`, { isRemoved: true }],
    ['POST', '/host-key', {}],
    ['POST', '/end', {}],
  ] as const;
  const before = await event.viewOf();
  for (const [method, part, body] of actions) {
    const answers = [participant, spectator, otherHost, apiAt(url)].map((who) =>
      who.call(method, event.route + part, body),
    );
    expect((await Promise.all(answers)).map(refusalOf)).toEqual([
      ...Array(3).fill('403 not-the-events-host'),
      '401 no-player',
    ]);
  }
  expect(await event.viewOf()).toEqual(before);
  for (const [method, part, body] of actions)
    expect((await event.host.call(method, event.route + part, body)).status).toBeLessThan(300);
});

test("a key moves the host's role once, in its own event, and only the latest works", async () => {
  const [event, other] = [await newEvent(url), await newEvent(url)];
  const [phone, thief] = [await newGuest(url), await newGuest(url)];
  const replaced = await event.host.post(`${event.route}/host-key`);
  const key = await event.host.post(`${event.route}/host-key`);
  const use = async (who: Guest, { route }, body) => (await who.call('POST', `${route}/host`, body)).status;
  expect([await use(thief, event, replaced), await use(thief, other, key)]).toEqual([403, 403]);
  expect([await use(phone, event, key), await use(thief, event, key)]).toEqual([204, 403]);
  expect((await event.start()).code).toBe('not-the-events-host');
  expect(await phone.get('me/events')).toMatchObject({ events: [{ id: event.id, isHost: true }] });
  expect((await phone.call('POST', `${event.route}/start`)).status).toBe(200);
});

test('the host locks, renames and removes, and each holds against the participant', async () => {
  const event = await newEvent(url);
  const [ada, twin] = [await event.join('Ada'), await event.join('Ada')];
  const change = (who: Guest, body) => event.host.call('PATCH', `${event.route}/players/${who.id}`, body);
  const join = (who: Guest, name: string) => who.post(`${event.route}/players`, { name });
  expect(namesIn(await event.viewOf())).toEqual(['Ada', 'Ada (2)']);
  expect((await join(ada, 'fuck')).code).toBe('name-obscene');
  expect(refusalOf(await change(ada, { name: 'fuck' }))).toBe('400 name-obscene');

  await event.host.call('PATCH', event.route, { isLocked: true });
  expect((await join(await newGuest(url), 'Cem')).code).toBe('event-locked');
  expect(await join(twin, 'Bea')).toEqual({ name: 'Bea' });
  await event.start();
  const live = await event.beginTry(ada);
  await change(ada, { name: 'Ann' });
  expect(await join(ada, 'Ada')).toEqual({ name: 'Ann' });
  await live.until(() => live.connection.joined.status.seats[0].name === 'Ann');
  await live.resign();

  await change(ada, { isRemoved: true });
  expect([(await join(ada, 'Eve')).code, (await event.open(ada)).body.code]).toEqual(
    Array(2).fill('removed-from-event'),
  );
  const removed = [{ player: ada.id, name: 'Ann' }];
  expect(await event.viewOf(event.host)).toMatchObject({ total: 1, removed });
  expect(await event.viewOf(twin)).toMatchObject({ removed: [] });
  await ada.call('PATCH', `${event.route}/me`, { isResting: false, isRemoved: false, name: 'Eve' });
  expect(await event.viewOf(ada)).toMatchObject({ you: null, removed });
  await change(ada, { isRemoved: false });
  expect((await event.viewOf()).standings[0]).toMatchObject({ name: 'Ann', run: live.room });
});

test('a try needs its event to be running, in its mode, and its player to have joined', async () => {
  const event = await newEvent(url);
  const ada = await event.join('Ada');
  const extend = (minutes: number) => event.host.post(`${event.route}/extend`, { minutes });
  expect(refusalOf(await event.open(ada))).toBe('409 event-not-started');
  const { endsAt } = await event.start();
  expect(await event.start()).toMatchObject({ endsAt });
  expect(Date.parse((await extend(5)).endsAt) - Date.parse(endsAt)).toBe(5 * 60_000);
  expect((await extend(MAX_EVENT_MINUTES)).code).toBe('event-too-long');
  expect(refusalOf(await event.open(event.host))).toBe('403 not-joined');
  expect((await ada.post('rooms', { game: 'snake', mode: 'daily', event: event.id })).code).toBe(
    'not-the-events-mode',
  );
  expect((await apiAt(url).get(`events/${event.id.toLowerCase().replace(/.../, '$&-')}`)).id).toBe(event.id);
  await event.end();
  const late = (await newGuest(url)).post(`${event.route}/players`, { name: 'Bea' });
  const answers = [(await event.open(ada)).body, await extend(5), await event.start(), await late];
  expect(answers.map(({ code }) => code)).toEqual(Array(4).fill('event-over'));
});

test('each event has a deal of its own, which no answer holds before a try', async () => {
  const seeds = [];
  for (const event of [await newEvent(url), await newEvent(url)]) {
    const ada = await event.join('Ada');
    const told = [await event.viewOf(event.host), await event.start(), await event.viewOf(event.host)];
    const { connection, resign } = await event.beginTry(ada);
    await resign();
    const { dealSeed } = connection.joined.header;
    expect(JSON.stringify(told)).not.toContain(String(dealSeed));
    seeds.push(dealSeed);
  }
  expect(seeds[0]).not.toBe(seeds[1]);
});

test('a bell that rings while the server is down ends a try at its start, and an extension spares one', async () => {
  const own = await ownServer();
  const store = await storeIn(own.dataDir);
  onTestFinished(store.close);
  const [rung, extended] = [await newEvent(own.url), await newEvent(own.url)];
  const rooms = [];
  for (const event of [rung, extended]) {
    const ada = await event.join('Ada');
    await event.start();
    const { room, connection } = await event.beginTry(ada);
    await expect.poll(async () => (await ada.get(`rooms/${room}`)).timeMs).toBeGreaterThan(0);
    connection.close();
    rooms.push(room);
  }
  await own.kill('SIGKILL');
  // Both reach their bell, but the second has been extended before it.
  for (const { id } of [rung, extended]) await store.write.actAsHost(id, { do: 'end' }, Date.now());
  await store.write.actAsHost(extended.id, { do: 'extend', minutes: 30 }, 0);
  await own.start();
  await rung.hasEnded();
  expect((await rung.viewOf()).standings).toMatchObject([{ rank: 1, run: rooms[0], played: 1 }]);
  expect(await extended.viewOf()).toMatchObject({ status: 'running', standings: [{ room: rooms[1] }] });
});

test("until the bell, no route shows another's try, live or finished", async () => {
  const event = await newEvent(url);
  const [ada, bea] = [await event.join('Ada'), await event.join('Bea')];
  await ada.call('PATCH', 'me', { name: 'Lovelace' });
  await event.start();
  const finished = await event.beginTry(ada);
  await finished.resign();
  const live = await event.beginTry(ada);
  onTestFinished(() => live.connection.close());
  const page = async (path: string) => (await fetch(`${url}/${path}`)).text();

  for (const who of [bea, event.host, { ...apiAt(url), token: undefined }]) {
    const routes = [
      `rooms/${live.room}`,
      ...['rooms/*', 'runs/*', 'runs/*/replay'].map((route) => route.replace('*', finished.room)),
    ];
    for (const route of routes) expect(refusalOf(await who.call('GET', route))).toBe('403 hidden-in-event');
    for (const id of [live.room, finished.room, `${live.room}/socket?watch&`]) {
      const wire = openWire(url, { id, token: who.token });
      expect([(await wire.closed).reason, wire.frames]).toEqual(['hidden-in-event', []]);
    }
    expect((await who.get(`players/${ada.id}`)).runs).toEqual([]);
  }
  expect(JSON.stringify(await apiAt(url).get('live'))).not.toContain(live.room);
  for (const path of [`rooms/${live.room}`, `rooms/${finished.room}`, `replays/${finished.room}`])
    expect(await page(path)).not.toMatch(/Lovelace|Ada/);
  expect((await ada.call('GET', `runs/${finished.room}/replay`)).status).toBe(200);

  await event.end();
  await event.hasEnded();
  expect((await bea.call('GET', `runs/${live.room}/replay`)).status).toBe(200);
  expect(await page(`replays/${finished.room}`)).toContain('Lovelace');
  const profile = await bea.get(`players/${ada.id}`);
  expect(profile.runs).toHaveLength(2);
  // The code would let a stranger in.
  const welcome = await openWire(url, { id: finished.room }).nth('welcome');
  expect(JSON.stringify([profile, welcome])).not.toContain(event.id);
});

test('programs and people each keep to their own events', async () => {
  const [forPeople, forPrograms] = [
    await newEvent(url),
    await newEvent(url, { ...SCORE_EVENT, programs: true }),
  ];
  const program = apiAt(url, (await apiAt(url).post('players', { program: true })).token);
  const join = (who, { route }) => who.post(`${route}/players`, { name: 'Ada' });
  expect((await join(program, forPeople)).code).toBe('event-for-people');
  expect((await join(forPrograms.host, forPrograms)).code).toBe('event-for-programs');
  expect(await join(program, forPrograms)).toEqual({ name: 'Ada' });

  const [moved, banned] = [await forPeople.join('Bea'), await forPeople.join('Cem')];
  await forPeople.start();
  for (const args of [
    ['to-programs', moved.id],
    ['ban', banned.id],
  ])
    expect((await hoofbeat(['moderate', ...args, '--data', server.dataDir])).code).toBe(0);
  expect(refusalOf(await forPeople.open(moved))).toBe('403 event-for-people');
  expect(namesIn(await forPeople.viewOf())).toEqual([]);
});

test('a merge takes an event along with no try gained, and a deletion takes the name away', async () => {
  const event = await newEvent(url, { ...SCORE_EVENT, tries: 1 });
  const [ada, second] = [await event.join('Ada'), await event.join('Second')];
  await event.start();
  const first = await event.beginTry(second);
  await first.resign();
  const { code } = await ada.post('me/recovery-code');
  for (const who of [second, event.host]) await who.post('me/recover', { code, merge: true });
  expect(await event.viewOf(ada)).toMatchObject({
    isHost: true,
    total: 1,
    you: { run: first.room, triesLeft: 0 },
  });
  await ada.call('DELETE', 'me');
  expect(await event.viewOf()).toMatchObject({ isHost: false, status: 'running', standings: [] });
});

test('a name that the host has chosen outlasts a merge with another participant', async () => {
  const event = await newEvent(url);
  const [renamed, fresh] = [await event.join('Rude'), await event.join('Ruder')];
  await event.host.call('PATCH', `${event.route}/players/${renamed.id}`, { name: 'Ann' });
  await renamed.post('me/recover', { ...(await fresh.post('me/recovery-code')), merge: true });
  expect(await fresh.post(`${event.route}/players`, { name: 'Rude' })).toEqual({ name: 'Ann' });
  expect(namesIn(await event.viewOf())).toEqual(['Ann']);
});

test('tries that a merge takes out of the standings stay hidden until the bell', async () => {
  const event = await newEvent(url, { ...SCORE_EVENT, tries: 1 });
  const [ada, second, third] = [await event.join('Ada'), await event.join('Bea'), await event.join('Cem')];
  await event.start();
  const kept = await event.beginTry(ada);
  const [finished, live] = [await event.beginTry(second), await event.beginTry(third)];
  for (const { resign } of [kept, finished]) await resign();
  const { code } = await ada.post('me/recovery-code');
  for (const who of [second, third]) await who.post('me/recover', { code, merge: true });
  expect(refusalOf(await event.open(ada))).toBe('409 no-tries-left');
  await live.resign();
  expect((await event.viewOf()).standings).toMatchObject([{ run: kept.room, played: 1 }]);

  for (const run of [finished.room, live.room]) {
    expect(refusalOf(await event.host.call('GET', `runs/${run}/replay`))).toBe('403 hidden-in-event');
    expect(refusalOf(await ada.call('POST', 'challenges', { run }))).toBe('403 hidden-in-event');
  }
  expect((await event.host.get(`players/${ada.id}`)).runs).toEqual([]);
  await event.end();
  expect((await event.host.get(`players/${ada.id}`)).runs).toHaveLength(3);
});

test('a try that is under way when its event is hidden keeps its score, should that be undone', async () => {
  const event = await newEvent(url, { ...SCORE_EVENT, tries: 1 });
  const ada = await event.join('Ada');
  await event.start();
  const { room, connection, until } = await event.beginTry(ada);
  onTestFinished(() => connection.close());
  const moderate = (action: string) => hoofbeat(['moderate', action, event.id, '--data', server.dataDir]);
  await moderate('hide-event');
  await until(() => connection.joined.status.result);
  await moderate('unhide-event');
  expect((await event.viewOf()).standings).toMatchObject([{ rank: 1, run: room }]);
});

test('after the bell a try can be watched, also in a mode whose daily is hidden for the day', async () => {
  const event = await newEvent(url, { ...SCORE_EVENT, game: 'words', mode: 'daily' });
  const ada = await event.join('Ada');
  await event.start();
  const { id } = (await event.open(ada)).body;
  await botPlays(ada, id, 'words');
  await event.end();
  const wire = openWire(url, { id });
  await wire.closed;
  expect(wire.all('welcome')).toHaveLength(1);
});

test("a game under way at the bell is played out, and the host's second end calls one off", async () => {
  const event = await newEvent(url, MATCH_EVENT);
  const players = await Promise.all(['Ada', 'Bea', 'Cem', 'Dan'].map(event.join));
  await event.start();
  const rooms = await Promise.all(players.map((who) => event.calledTo(who)));
  const [played, stopped] = await Promise.all(
    [...new Set(rooms)].map((room) =>
      sitDown(
        room,
        players.filter((_, at) => rooms[at] === room),
      ),
    ),
  );
  expect(refusalOf(await event.open(players[0]))).toBe('409 match-event');
  expect(JSON.stringify(await apiAt(url).get('live'))).not.toContain(rooms[0]);
  await event.end();
  await played.seats[0].resign();
  expect(await event.viewOf()).toMatchObject({ status: 'finishing', playing: 2 });
  await event.end();
  await stopped.isOver;
  expect(stopped.seats[0].connection.joined.status.countsAs).toBe('called-off');
  const { status, standings } = await event.viewOf();
  expect([status, standings.map(({ score }) => score)]).toEqual(['ended', [1, 0, null, null]]);
});

test('one on a break is not called until they are back', async () => {
  const event = await newEvent(url, MATCH_EVENT);
  const [ada, bea, cem] = [await event.join('Ada'), await event.join('Bea'), await event.join('Cem')];
  const rest = (who: Guest, isResting: boolean) => who.call('PATCH', `${event.route}/me`, { isResting });
  await rest(ada, true);
  await event.start();
  const first = await event.calledTo(bea);
  expect(await event.calledTo(cem)).toBe(first);
  await rest(cem, true);
  await playDuel(first, bea, cem);
  await rest(ada, false);
  expect(await event.calledTo(ada)).toBe(await event.calledTo(bea, first));
  await event.end();
  await event.hasEnded();
});

test('the spreadsheet is marked as UTF-8, and no name in it is a formula', async () => {
  const event = await newEvent(url);
  for (const name of ['=1+1', '@SUM(A1)', '-2', '＝1', 'a;=1', 'Жanna, "ア"']) await event.join(name);
  const response = await fetch(`${url}/api/${event.route}/results.csv`);
  expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
  const names = ["'=1+1", "'@SUM(A1)", "'-2", "'＝1", `"a;'=1"`, '"Жanna, ""ア"""'];
  expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(
    ['\ufeffrank,name,score,run,played', ...names.map((name) => `,${name},,,0`), ''].join('\r\n'),
  );
});

test("time ends an event and a host's key, and cleans away only an event that never started", async () => {
  const own = await startServer();
  const store = await storeIn(own.dataDir);
  onTestFinished(() => store.close().then(own.stop));
  const [forgotten, event] = [await newEvent(own.url), await newEvent(own.url)];
  const ada = await event.join('Ada');
  const { key } = await event.host.post(`${event.route}/host-key`);
  const tooLate = Date.now() + HOST_KEY_MINUTES * 60_000;
  expect(await store.write.takeHostRole(event.id, hashToken(key), ada.id, tooLate)).toBe('host-key-spent');

  await store.write.actAsHost(event.id, { do: 'start' }, Date.now() - SCORE_EVENT.minutes * 60_000);
  expect(refusalOf(await event.open(ada))).toBe('409 event-over');
  for (const clean of [store.write.cleanAwayGuests, store.write.cleanAwayEvents])
    await clean(Date.now() + 31 * DAY_MS);
  expect((await forgotten.viewOf()).code).toBe('unknown-event');
  expect(await event.viewOf(event.host)).toMatchObject({ status: 'ended', isHost: true, total: 1 });
});

test('a follower is pushed each change once, and nothing while nothing changes', async () => {
  const event = await newEvent(url);
  const ada = await event.join('Ada');
  const follower = followTopic(`${url}/api/${event.route}?limit=0`, ada.token);
  await expect
    .poll(follower.latest)
    .toMatchObject({ status: 'waiting', standings: [], you: { name: 'Ada' } });
  await event.join('Bea');
  await expect.poll(() => follower.latest().total).toBe(2);
  await event.start();
  await expect.poll(() => follower.latest().status).toBe('running');
  expect(follower.values).toHaveLength(3);
  expect(await followTopic(`${url}/api/events/NOSUCH`).closed).toMatchObject({ reason: 'unknown-event' });
});

test('a follower of a full event whose link is slow skips values, and ends with the newest', async () => {
  const event = await newEvent(url);
  const db = await openDatabase(server.dataDir);
  onTestFinished(() => db.destroy());
  const players = Array.from({ length: MAX_PARTICIPANTS }, (_, number) => `crowd${number}`);
  await createPlayers(db, ...players.map((id) => [id, id, 0]));
  const rows = players.map((player) => ({ event: event.id, player, name: '名'.repeat(24), joined_at: 0 }));
  await db.insertInto('participants').values(rows).execute();
  expect((await event.host.post(`${event.route}/players`, { name: 'Ada' })).code).toBe('event-full');

  const [slow, quick] = ['', '?limit=0'].map((query) => followTopic(`${url}/api/${event.route}${query}`));
  await expect.poll(slow.latest).toEqual(eventView.parse(await event.viewOf()));
  slow.socket.pause();
  const signsOfLife = setInterval(() => slow.socket.pong(), HEARTBEAT_EVERY_MS / 4);
  onTestFinished(() => clearInterval(signsOfLife));
  // More than the system's buffers take.
  const titles = Array.from({ length: 30 }, (_, number) => `Round ${number}`);
  for (const title of titles) {
    await event.host.call('PATCH', event.route, { title });
    await expect.poll(() => quick.latest()?.title).toBe(title);
  }
  slow.socket.resume();
  await expect.poll(() => slow.latest().title).toBe(titles.at(-1));
  expect(slow.values.length).toBeLessThan(titles.length);
});

test('a follower that talks, or floods with pings, is cut off', async () => {
  const { route } = await newEvent(url);
  const [talker, pinger] = [1, 2].map(() => followTopic(`${url}/api/${route}`));
  await expect.poll(() => talker.latest() && pinger.latest()).toBeTruthy();
  talker.socket.send('hello');
  for (let count = 0; count < 50; count++) pinger.socket.ping();
  expect(await Promise.all([talker.closed, pinger.closed])).toMatchObject([{ code: 1006 }, { code: 1006 }]);
});

test('events, wrong codes and followers have limits', async () => {
  const small = await startServer({ env: { HOOFBEAT_ROOMS_PER_ADDRESS: '22' } });
  onTestFinished(small.stop);
  const { host, route } = await newEvent(small.url);
  const make = async (who: Guest) => (await who.post('events', SCORE_EVENT)).code;
  for (let count = 1; count < 20; count++) expect(await make(host)).toBeUndefined();
  expect(await make(host)).toBe('too-many-events');
  const other = await newGuest(small.url);
  await expect.poll(() => make(other), { interval: 1 }).toBe('too-many-requests');

  const followers = Array.from({ length: 41 }, () => followTopic(`${small.url}/api/${route}`, host.token));
  expect(await Promise.race(followers.map(({ closed }) => closed))).toMatchObject({
    reason: 'too-many-sockets',
  });
  await expect
    .poll(async () => (await host.get('events/NOSUCH')).code, { interval: 1 })
    .toBe('too-many-requests');
});

test('a class of 40 behind one router meets no default limit', async () => {
  const school = await startServer();
  onTestFinished(school.stop);
  const event = await newEvent(school.url, { ...SCORE_EVENT, tries: 5 });
  await Promise.all(Array.from({ length: 40 }, () => apiAt(school.url).get('events/MISTYPED')));
  const pupils = await Promise.all(Array.from({ length: 40 }, (_, number) => event.join(`Pupil ${number}`)));
  // Each has the event's page open twice.
  const pages = [...pupils, ...pupils].map(({ token }) =>
    followTopic(`${school.url}/api/${event.route}`, token),
  );
  await event.start();
  await Promise.all(
    pupils.map(async (pupil) => {
      for (let tried = 0; tried < 5; tried++) {
        const { room, resign } = await event.beginTry(pupil);
        await resign();
        expect((await pupil.call('GET', `rooms/${room}`)).status).toBe(200);
      }
    }),
  );
  await event.end();
  await expect.poll(() => pages.every((page) => page.latest().status === 'ended')).toBe(true);
  const { standings } = await event.viewOf();
  expect(standings.map(({ played }) => played)).toEqual(Array(40).fill(5));
  const replays = await Promise.all(
    pupils.map((pupil) => pupil.call('GET', `runs/${standings[0].run}/replay`)),
  );
  expect(replays.map(({ status }) => status)).toEqual(Array(40).fill(200));
});
