import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import { deviceAt, moderateOn, moderatorBy, secretOf, spendLink } from './moderator.fixture.ts';
import { ownServer } from './operator.fixture.ts';
import { apiAt, newGuest } from './playing.fixture.ts';
import { startServer } from './server.fixture.ts';
import { followTopic } from './topics.fixture.ts';

const server = await startServer({ env: { HOOFBEAT_LOG_LEVEL: 'debug' } });
afterAll(server.stop);
const { url } = server;
const moderate = moderateOn(server);
const newLink = async (...words: string[]) => (await moderate('link', ...words)).stdout.trim();
const kim = await moderatorBy(url, await newLink('Kim'));

const EVENT = { title: 'Cup', game: 'snake', mode: 'classic', minutes: 10 };

async function newPlayer(name: string, at = url) {
  const guest = await newGuest(at);
  const rename = async (name: string) => (await guest.call('PATCH', 'me', { name })).body;
  await rename(name);
  return { ...guest, rename };
}

describe('a link', () => {
  test('outlasts a preview, works once, and leaves its secret in no log or file', async () => {
    const link = await newLink();
    expect(link).toMatch(new RegExp(`^${url}/moderate#[\\w-]{32}$`));
    expect((await fetch(link, { headers: { accept: 'text/html' } })).status).toBe(200);
    const { status, headers } = await spendLink(url, link);
    const [cookie] = headers.getSetCookie();
    expect(status).toBe(200);
    expect(cookie.split('; ')).toEqual(
      expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Path=/api/moderation']),
    );
    expect(await spendLink(url, link)).toMatchObject({ status: 410, body: { code: 'link-used' } });
    const files = readdirSync(server.dataDir).map((name) =>
      readFileSync(join(server.dataDir, name), 'latin1'),
    );
    const secrets = [secretOf(link), cookie.split(/[=;]/)[1]];
    expect(secrets.filter((secret) => [server.log(), ...files].join().includes(secret))).toEqual([]);
  });

  test('is refused once it has expired or been revoked, or if it is cut off', async () => {
    const [late, revoked] = [await newLink('Late', '--minutes', '2'), await newLink('Gone')];
    expect((await moderate('moderators')).stdout).toMatch(
      /"Late" unused link until.*"Gone" unused link until/s,
    );
    const db = await openDatabase(server.dataDir);
    await db
      .updateTable('moderators')
      .set((eb) => ({ link_expires_at: eb('link_expires_at', '-', 2 * 60_000) }))
      .execute();
    await db.destroy();
    await moderate('revoke', 'Gone');
    const answers = await Promise.all([late, revoked, late.slice(0, -1)].map((link) => spendLink(url, link)));
    expect(answers.map(({ body, headers }) => [body.code, headers.getSetCookie()])).toEqual([
      ['link-expired', []],
      ['link-revoked', []],
      ['link-unknown', []],
    ]);
    expect((await moderate('moderators')).stdout).not.toMatch(/Late|Gone/);
    expect(await moderate('revoke', 'Gone')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no moderator'),
    });
  });

  test('leads under the sub-path that the server was started with, and its moderator outlasts a restart', async () => {
    const own = await ownServer({ PUBLIC_URL: 'https://example.org/arcade' });
    const link = (await moderateOn(own)('link')).stdout.trim();
    expect(link).toMatch(/^https:\/\/example\.org\/arcade\/moderate#/);
    const [cookie] = (await spendLink(`${own.url}/arcade`, link)).headers.getSetCookie();
    expect(cookie.split('; ')).toEqual(expect.arrayContaining(['Secure', 'Path=/arcade/api/moderation']));
    await own.restart();
    expect((await deviceAt(own.url, cookie.split(';')[0]).get('me')).name).toBe('Moderator 1');
    expect((await moderateOn(own)('link', '--public-url', 'http://pi.local:8080')).stdout).toMatch(
      /^http:\/\/pi\.local:8080\/moderate#/,
    );
  });
});

const { paths } = await apiAt(url).get('openapi.json');
/** From the server's own list, so that a new route is tried too. */
const ROUTES = Object.entries(paths)
  .filter(([path]) => path.startsWith('/api/moderation'))
  .flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path.slice('/api/'.length)]),
  );

describe("a moderator's routes", () => {
  /** By route, how a device is answered when it asks to ban a player or undo the record's last entry. */
  async function answersTo(device, victim: string, routes = ROUTES) {
    await kim.take({ kind: 'block', name: victim });
    const before = await kim.get('record');
    const bodies = {
      'moderation/actions': { actions: [{ kind: 'ban', player: victim }] },
      'moderation/undo': { entries: [before.entries[0].id] },
    };
    const answers = [];
    for (const [method, route] of routes) {
      const { status, body } = await device.call(method, route, bodies[route]);
      answers.push(`${status} ${body?.code}`);
    }
    expect(await kim.get('record')).toEqual(before);
    return new Set(answers);
  }

  test("are closed to a visitor, a spectator, a participant, an event's host and a revoked moderator", async () => {
    expect(ROUTES).toContainEqual(['POST', 'moderation/actions']);
    const [host, participant, spectator] = await Promise.all(
      ['Host', 'Ada', 'Bo'].map((name) => newPlayer(name)),
    );
    const { id } = await host.post('events', EVENT);
    expect(await participant.post(`events/${id}/players`, { name: 'Ada' })).toEqual({ name: 'Ada' });
    const watching = followTopic(`${url}/api/events/${id}`, spectator.token);
    await expect.poll(() => watching.latest()?.total).toBe(1);
    const revoked = await moderatorBy(url, await newLink('Revoked'));
    await moderate('revoke', (await revoked.get('me')).id);
    const withOwnToken = deviceAt(url, `${kim.cookie.split('=')[0]}=${host.token}`);
    const withUnusedLink = deviceAt(url, `${kim.cookie.split('=')[0]}=${secretOf(await newLink())}`);
    for (const device of [apiAt(url), spectator, participant, host, revoked, withOwnToken, withUnusedLink])
      expect(await answersTo(device, participant.id)).toEqual(new Set(['403 not-a-moderator']));
    expect((await followTopic(`${url}/api/moderation/reports`, host.token).closed).message).toContain('403');
  });

  test.for(['https://example.org', 'http://127.0.0.1:1', 'null'])(
    "are closed to a page of %s, even with a moderator's cookie",
    async (origin) => {
      const page = deviceAt(url, kim.cookie, { origin });
      const [reads, writes] = [true, false].map((isRead) =>
        ROUTES.filter(([method]) => (method === 'GET') === isRead),
      );
      expect(await answersTo(page, (await newGuest(url)).id, writes)).toEqual(
        new Set(['403 foreign-origin']),
      );
      for (const [method, route] of reads) {
        const { headers } = await page.call(method, route);
        expect([headers.get('access-control-allow-origin'), headers.get('cache-control')]).toEqual([
          null,
          'no-store',
        ]);
      }
      const socket = followTopic(`${url}/api/moderation/reports`, undefined, { cookie: kim.cookie, origin });
      expect((await socket.closed).message).toContain('403');
    },
  );
});

test('reports are pushed to a moderator until they sign out', async () => {
  const lee = await moderatorBy(url, await newLink('Lee'));
  const reports = followTopic(`${url}/api/moderation/reports`, undefined, { cookie: lee.cookie });
  await expect.poll(() => reports.latest()?.total).toBe(0);
  const [ada, bo] = [await newPlayer('Ada'), await newPlayer('Bo')];
  const report = {
    player: ada.id,
    run: await ada.finishRun(),
    reason: 'cheating',
    note: ' <b>Too\u0000\nfast</b>',
  };
  expect((await apiAt(url).post('reports', report)).code).toBe('no-player');
  expect((await bo.post('reports', { ...report, note: 'x'.repeat(201) })).message).toContain('200');
  expect((await bo.call('POST', 'reports', report)).status).toBe(204);
  await expect
    .poll(() => reports.latest().subjects)
    .toMatchObject([
      {
        name: 'Ada',
        run: { id: report.run },
        reports: [{ note: '<b>Too fast</b>', reporter: { name: 'Bo' } }],
      },
    ]);
  await moderate('hide', report.run);
  await expect.poll(() => reports.latest().total).toBe(0);
  await lee.call('DELETE', 'moderation/me');
  expect((await reports.closed).reason).toBe('not-a-moderator');
});

test('an address has a limit of reports in a day', async () => {
  const own = await ownServer({ HOOFBEAT_ROOMS_PER_ADDRESS: '2' });
  const [ada, bo] = [await newGuest(own.url), await newGuest(own.url)];
  const report = async () => (await bo.call('POST', 'reports', { player: ada.id, reason: 'name' })).status;
  expect([await report(), await report(), await report()]).toEqual([204, 204, 429]);
});

test('many are dealt with at once, and the command and the browser share one record', async () => {
  const crowd = await Promise.all(Array.from({ length: 99 }, () => newGuest(url)));
  const bans = [...crowd, { id: 'nobody' }].map(({ id }) => ({ kind: 'ban', player: id }) as const);
  expect((await kim.take(...bans, bans[0])).message).toContain('100');
  const { entries, refused } = await kim.take(...bans);
  expect([entries.length, refused]).toMatchObject([99, [{ code: 'unknown-player' }]]);
  expect((await moderate('record', '--limit', '1')).stdout).toMatch(
    `by "Kim": ban {"player":"${crowd[98].id}"}`,
  );
  await moderate('undo', String(entries[98]));
  await moderate('to-programs', crowd[0].id);
  expect((await kim.get('record?limit=2')).entries).toMatchObject([
    { action: { kind: 'to-programs' }, player: { program: true }, done: { moderator: null } },
    { done: { moderator: { name: 'Kim' } }, undone: { moderator: null } },
  ]);
  expect((await kim.undo(entries)).entries).toHaveLength(98);
  expect((await kim.get('sanctions')).banned).toEqual([]);
  expect((await kim.take(bans[99])).code).toBe('unknown-player');
});

test('a locked name holds on the profile, with a score and in an event, until it is unlocked', async () => {
  const ada = await newPlayer('Rude');
  const run = await ada.finishRun();
  const { id } = await ada.post('events', EVENT);
  await moderate('rename', ada.id, 'Otter', '--lock');
  expect((await ada.rename('Rude')).code).toBe('name-locked');
  expect((await ada.post('scores', { run, name: 'Rude' })).code).toBe('name-locked');
  expect(await ada.post('scores', { run, name: 'Otter' })).toHaveProperty('rank');
  expect(await ada.post(`events/${id}/players`, { name: 'Rude' })).toEqual({ name: 'Otter' });
  expect((await moderate('list')).stdout).toContain(`locked name of ${ada.id} "Otter"`);
  await moderate('unlock', ada.id);
  expect((await ada.rename('Ada')).player.name).toBe('Ada');
});

test('a list of blocked names is taken as a spreadsheet saves it, or not at all', async () => {
  const command = moderateOn(await ownServer());
  const blocked = async () => (await command('names')).stdout.match(/(?<=^blocked ").*(?=")/gm);
  await command('block', '\ufeffSmith;"van Dyke"\r\n\r\nJosé\t たなか、kim, \r\n');
  expect((await blocked()).sort()).toEqual(['josé', 'kim', 'smith', 'van dyke', 'たなか']);
  expect(await command('block', 'Jones\na*b')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"a*b"'),
  });
  await command('unblock', 'SMITH, Kim');
  expect((await blocked()).sort()).toEqual(['josé', 'van dyke', 'たなか']);
});

test("the host's rules hold wherever a name or a title is typed", async () => {
  const own = await ownServer();
  const ada = await newPlayer('Ada', own.url);
  const run = await ada.finishRun();
  const { id } = await ada.post('events', EVENT);
  await ada.post(`events/${id}/players`, { name: 'Ada' });
  const codesOf = async (...requests: [string, string, object][]) =>
    (await Promise.all(requests.map((request) => ada.call(...request)))).map(({ body }) => body?.code);
  const asName = (name: string) =>
    codesOf(
      ['PATCH', 'me', { name }],
      ['POST', 'scores', { run, name }],
      ['POST', `events/${id}/players`, { name }],
      ['PATCH', `events/${id}/players/${ada.id}`, { name }],
    );
  const asTitle = (title: string) =>
    codesOf(['POST', 'events', { ...EVENT, title }], ['PATCH', `events/${id}`, { title }]);

  await moderateOn(own)('block', 'Smith');
  expect(await asName('Mr Ѕm1th')).toEqual(Array(4).fill('name-blocked'));
  expect(await asTitle('The S-M-I-T-H cup')).toEqual(Array(2).fill('title-blocked'));
  expect((await moderateOn(own)('names', 'generated')).stdout).toMatch(/generated names.*blocked "smith"/s);
  expect(await asName('Jones')).toEqual(Array(4).fill('name-not-generated'));
  expect(await asTitle('The Jones cup')).toEqual(Array(2).fill(undefined));
  const { generatedOnly, names } = await ada.get('names?language=ja');
  expect([generatedOnly, new Set(names).size]).toEqual([true, 12]);
  expect(await asName(names[0])).toEqual(Array(4).fill(undefined));
});
