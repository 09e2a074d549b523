import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playAsBot } from '../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { hostedAtVersion } from '../../apps/server/src/games/find.ts';
import { apiAt } from './playing.fixture.ts';
import released from './released/answers.json';
import { hoofbeat } from './server.fixture.ts';
import { joinWire } from './wire.fixture.ts';

const { players, runs } = released;

/** Each version of a game's rules has its own boards. */
const releasedBoard = (board: string) => `leaderboards/${board}${board.includes('?') ? '&' : '?'}version=1`;

/** A data folder as the release left it. */
export function releasedDataDir(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hoofbeat-'));
  const packed = readFileSync(join(import.meta.dirname, 'released/hoofbeat.db.gz'));
  writeFileSync(join(folder, 'hoofbeat.db'), gunzipSync(packed));
  return folder;
}

/** What a server must make of that data. `location` tells a command where it is. Each test builds on the last. */
export function testUpgrade(url: string, location: string[]): void {
  const as = (name: string) => apiAt(url, players[name].token);
  const runsOn = async (board: string) => {
    const { entries, total } = await apiAt(url).get(`leaderboards/${board}`);
    expect(entries).toHaveLength(total);
    return entries.map(({ run }) => Object.keys(runs).find((name) => runs[name].id === run));
  };

  test("the release's runs, boards, ratings, players and sanctions are as it left them", async () => {
    for (const [name, { submitted, ranked, ...run }] of Object.entries(runs)) {
      const unusual = { rated: 'rated', versusAi: 'unranked', late: 'unranked' };
      expect(await apiAt(url).get(`runs/${run.id}`)).toMatchObject({
        ...run,
        countsAs: unusual[name] ?? 'scored',
      });
    }
    for (const [board, entries] of Object.entries(released.boards))
      expect(await apiAt(url).get(releasedBoard(board))).toMatchObject({ entries });
    const profile = await apiAt(url).get(`players/${players.merged.id}`);
    expect(profile).toMatchObject({ id: players.ada.id, name: 'Ada', ...released.profile });
    expect(profile.runs).toHaveLength(profile.totalRuns);
    expect((await apiAt(url).post('me/recover', { code: released.code })).id).toBe(players.ada.id);
    expect(await as('banned').get('me')).toMatchObject({ banned: true });
  });

  test('runs that nobody submitted are filed, but not one that was refused', async () => {
    expect(await runsOn('snake/classic')).toEqual(['unsentBest', 'bob']);
    expect(await runsOn('snake/classic?day=2026-12-27&window=week')).toEqual(['submitted']);
    expect(await runsOn('words/solo?language=pt')).toEqual(['bobPortuguese']);
    expect((await as('late').post('scores', { run: runs.late.id })).code).toBe('run-unranked');
    expect(await runsOn('words/daily?window=all')).toEqual([]);

    expect(await as('guest').post('scores', { run: runs.guestOther.id, name: 'Gus' })).toMatchObject({
      rank: 2,
    });
    expect(await runsOn('snake/classic')).toEqual(['unsentBest', 'guestBest', 'bob']);
    expect(await runsOn('snake/daily?day=2026-12-27')).toEqual(['guestDaily']);
  });

  test("the release's dailies count as days played", async () => {
    const streakOf = async (name: string) => (await as(name).get('me/today')).streak;
    expect([await streakOf('guest'), await streakOf('newcomer')]).toEqual([
      { days: 0, hasToday: false },
      null,
    ]);
  });

  test('lifting an old ban puts its rows back', async () => {
    await hoofbeat(['moderate', 'unban', players.banned.id, ...location]);
    for (const [board, { rank, ...row }] of Object.entries(released.bannedRows))
      expect((await as('banned').get(`leaderboards/${board}`)).own).toMatchObject(row);
  });

  test("the release's live runs play on from their last seals, and reach their boards", async () => {
    const playOn = async ({ id, game, mode, timeMs, players: names }: (typeof released.live)[number]) => {
      await expect
        .poll(async () => (await apiAt(url).get(`rooms/${id}`)).timeMs)
        .toBeGreaterThanOrEqual(timeMs);
      const hosted = await hostedAtVersion(game, 1);
      const seats = names.map((name) =>
        playAsBot({
          game: hosted.game,
          level: hosted.botLevels[0],
          dial: dialSocket(new URL(`${url}/api/rooms/${id}/socket`), players[name].token),
          resignAtMs: timeMs + 1500,
          patienceMs: 60_000,
        }),
      );
      for (const { desyncs } of await Promise.all(seats)) expect(desyncs).toBe(0);
      expect((await apiAt(url).get(`runs/${id}`)).durationMs).toBeGreaterThan(timeMs);
      for (const name of names)
        expect((await as(name).get(releasedBoard(`${game}/${mode}`))).own.run).toBe(id);
    };
    await as('newcomer').call('PATCH', 'me', { name: 'Nia' });
    await Promise.all(released.live.map(playOn));
    expect(await hoofbeat(['verify', '--all', ...location])).toMatchObject({ code: 0 });
  });

  test("the release's lobby still takes a friend", async () => {
    const { welcome } = await joinWire(url, { id: released.lobby, token: players.guest.token });
    expect(welcome.status.seats.slice(0, 2)).toMatchObject([
      { player: players.late.id, name: 'Late' },
      { player: players.guest.id },
    ]);
  });
}
