import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { RESIGN } from '@hoofbeat/shared/engine/log.ts';
import { Direction } from '@hoofbeat/shared/helpers/grid.ts';
import type { NewPlayer } from '@hoofbeat/shared/protocol/api.ts';
import type { EventRequest, EventView } from '@hoofbeat/shared/protocol/events.ts';
import { encodeFrame, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { WebSocket } from 'ws';
import { playAsBot } from '../../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../../apps/server/src/bots/remote.ts';
import { gameNamed } from '../../../apps/server/src/games/find.ts';
import { circlingSeat } from '../load/circling-seat.ts';
import { askJson, postJson, Tally } from '../load/contender.ts';
import { keepCoresAwake, ON_ANY_CORE } from '../load/cores.ts';
import { inLanes } from '../load/crowd.ts';
import { openOnSocket, startHoofbeat } from '../load/hoofbeat.ts';
import type { Plan } from '../plan.ts';
import { disqualify, median, mediansOf, percentile, printTable } from '../report.ts';

const LANES = 32;
/** So many players end their run one after another, each to be timed until the screen shows it. */
const PROBES = 30;
/** As many rows as the pages ask for. */
const ROWS = { page: 20, room: 0, screen: 40 };

const bearing = (token?: string) => (token ? { authorization: `Bearer ${token}` } : {});

/** Follows an event as a page does: it asks, and then dials. */
async function follow(address: string, limit: number, token?: string) {
  const url = `${address}?limit=${limit}`;
  await askJson('GET', url, undefined, bearing(token));
  const socket = new WebSocket(url, { headers: bearing(token), perMessageDeflate: false });
  const news = new EventEmitter();
  let latest: EventView;
  socket.on('error', () => {});
  socket.on('message', (text) => {
    latest = JSON.parse(String(text)).value ?? latest;
    news.emit('view');
  });
  await once(news, 'view');
  return {
    close: () => socket.terminate(),
    async until(holds: (view: EventView) => unknown): Promise<EventView> {
      while (!holds(latest)) await once(news, 'view');
      return latest;
    },
  };
}

/** A new server with an event that so many have joined, each with its page open, and the big screen. */
async function gather(request: Omit<EventRequest, 'title' | 'minutes'>, count: number) {
  const server = await startHoofbeat({ pinning: ON_ANY_CORE });
  const { url } = server;
  const newToken = async () =>
    (await postJson<NewPlayer>(`${url}/api/players`, { program: request.programs })).token;
  const host = bearing(await newToken());
  const { id } = await postJson<{ id: string }>(
    `${url}/api/events`,
    { ...request, title: 'Cup', minutes: 60 },
    host,
  );
  const address = `${url}/api/events/${id}`;
  const players: { token: string; page: Awaited<ReturnType<typeof follow>> }[] = [];
  await inLanes([...Array(count).keys()], LANES, async (number) => {
    const token = await newToken();
    await postJson(`${address}/players`, { name: `Player ${number}` }, bearing(token));
    players.push({ token, page: await follow(address, ROWS.page, token) });
  });
  const screen = await follow(address, ROWS.screen);
  await Promise.all(players.map(({ page }) => page.until(({ total }) => total === count)));
  const act = (action: string) => postJson(`${address}/${action}`, {}, host);
  return { server, url, id, address, players, screen, act };
}

async function measureScoreEvent(count: number) {
  const kind = { game: 'snake', mode: 'classic' };
  const { server, url, id, address, players, screen, act } = await gather({ ...kind, tries: 3 }, count);
  const tally = new Tally();
  const startsMs: number[] = [];
  const lagsMs: number[] = [];
  try {
    const bellMs = performance.now();
    const [seated] = await Promise.all([
      Promise.all(
        players.map(async ({ token, page }, index) => {
          await page.until(({ status }) => status === 'running');
          const { socket, welcome } = await openOnSocket(url, { ...kind, event: id }, token);
          startsMs.push(performance.now() - bellMs);
          const seat = index < PROBES ? undefined : circlingSeat(socket, welcome, tally);
          seat?.play();
          page.close();
          await follow(address, ROWS.room, token);
          return { socket, seat };
        }),
      ),
      act('start'),
    ]);
    await screen.until(({ playing }) => playing === count);
    for (const [index, { socket }] of seated.slice(0, PROBES).entries()) {
      // Or each would be sent just after one of the server's reads.
      await sleep(Math.random() * 400);
      const sentMs = performance.now();
      socket.send(encodeFrame([Up.commit, 1, 0, Direction.up]));
      socket.send(encodeFrame([Up.commit, 2, 200, RESIGN]));
      await screen.until(({ playing }) => playing < count - index);
      lagsMs.push(performance.now() - sentMs);
    }
    if (Object.keys(tally.faults).length > 0) disqualify(`rooms were lost: ${JSON.stringify(tally.faults)}`);
    const endMs = performance.now();
    await act('end');
    await screen.until(({ status }) => status === 'ended');
    const podiumMs = performance.now() - endMs;
    const { standings }: EventView = JSON.parse((await askJson('GET', address)).text);
    const counted = standings.filter(({ played, run }) => played === 1 && run !== null).length;
    if (counted !== count) disqualify(`${count - counted} tries were not counted`);
    return {
      'Half start after, s': median(startsMs) / 1000,
      'All start after, s (target: 3)': percentile(startsMs, 1) / 1000,
      'The screen is behind: p50, s': median(lagsMs) / 1000,
      'Longest, s (target: 1)': percentile(lagsMs, 1) / 1000,
      'From the end to the podium, s': podiumMs / 1000,
    };
  } finally {
    await server.kill();
  }
}

async function measureMatchEvent(count: number, seconds: number) {
  const { game } = gameNamed('snake');
  const { server, url, players, act } = await gather({ game: 'snake', mode: 'arena', programs: true }, count);
  const waitsMs: number[] = [];
  const bellMs = performance.now();
  let isOver = false;

  async function play({ token, page }: (typeof players)[number]): Promise<void> {
    for (let [freeMs, last] = [bellMs, '']; ; freeMs = performance.now()) {
      const { you } = await page.until(
        ({ you, status }) => (you.room && you.room !== last) || status === 'ended',
      );
      if (isOver) return void waitsMs.push(Math.max(0, bellMs + 1000 * seconds - freeMs));
      last = you.room;
      await playAsBot({
        game,
        dial: dialSocket(new URL(`${url}/api/rooms/${last}/socket`), token),
        resignAtMs: 2000 + Math.random() * 10_000,
        patienceMs: 30_000,
        onStart: () => waitsMs.push(performance.now() - freeMs),
      }).catch((error) => isOver || disqualify(`a bot failed: ${error.message}`));
    }
  }

  try {
    const playing = Promise.all(players.map(play));
    await act('start');
    await sleep(1000 * seconds);
    isOver = true;
    // The second calls off the games that are under way.
    for (const _ of [1, 2]) await act('end');
    await playing;
    const begun = waitsMs.filter((waitMs) => waitMs > 0);
    return {
      Waits: begun.length,
      'p50, s': median(begun) / 1000,
      'Longest, s (target: 10)': percentile(begun, 1) / 1000,
    };
  } finally {
    await server.kill();
  }
}

export async function run({ participants, seconds, repeats }: Plan): Promise<void> {
  keepCoresAwake();
  const bots = 2 * Math.round(participants / 10);
  printTable(`A score event of ${participants} players from one address`, [
    await mediansOf(repeats, () => measureScoreEvent(participants)),
  ]);
  printTable(`Waits for a game in a match event of ${bots} bots`, [
    await mediansOf(repeats, () => measureMatchEvent(bots, seconds)),
  ]);
}
