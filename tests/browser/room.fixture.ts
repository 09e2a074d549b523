import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { advance, play } from '@hoofbeat/shared/engine/timeline.ts';
import {
  Down,
  type DownFrame,
  decodeDownFrame,
  encodeFrame,
  Up,
  type UpFrame,
} from '@hoofbeat/shared/protocol/frames.ts';
import { decode } from '@msgpack/msgpack';
import type { Page } from 'playwright-core';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { NO_NEWS } from '../server/journal-contract.fixture.ts';
import type { startServer } from '../server/server.fixture.ts';
import { storeIn } from '../server/stored-runs.fixture.ts';
import { frames, runIdOf } from './browser.fixture.ts';

// What makes a page in a room behave the same on any machine: its clock, its socket and its run.

/** Makes the page's clock stand still but for `letTimePass`, so that keys land on the same step. */
export const holdClock = (page: Page): Promise<unknown> =>
  page.addInitScript(() => {
    let nowMs = 0;
    performance.now = () => nowMs;
    Object.assign(window, {
      async letTimePass(passingMs: number) {
        const untilMs = nowMs + passingMs;
        for (let lastMs = Date.now(); nowMs < untilMs; lastMs = Date.now()) {
          await new Promise(requestAnimationFrame);
          nowMs = Math.min(untilMs, nowMs + Math.min(250, Date.now() - lastMs));
        }
      },
    });
  });

export async function letTimePass(page: Page, passingMs: number): Promise<void> {
  await page.evaluate((passingMs) => window.letTimePass(passingMs), passingMs);
  await frames(page);
}

/** Sits between a page and its rooms. `delayMs` holds up each message, in order. */
export async function tapSockets(page: Page, delayMs = () => 0) {
  let hangUp = async () => {};
  const wire = {
    sent: [] as UpFrame[],
    sockets: 0,
    /** Nothing passes, and neither side is told. */
    isSilent: false,
    /** Says which of the server's frames are lost. */
    loses: (_frame: DownFrame): boolean => false,
    /** The page is told that it has a spectator, and so sends each commit at once. */
    seemsWatched: false,
    /** Commits wait for this. */
    commitsHeldBy: undefined as Promise<unknown> | undefined,
    resumeHeldBy: undefined as Promise<unknown> | undefined,
    commits: () => wire.sent.filter(([kind]) => kind === Up.commit).map((frame) => frame[3]),
    hangUp: () => hangUp(),
  };
  await page.routeWebSocket(/socket(\?.*)?$/, (toPage) => {
    wire.sockets++;
    const toServer = toPage.connectToServer();
    const [up, down] = [delayLine(delayMs), delayLine(delayMs)];
    hangUp = async () => void (await Promise.all([toServer.close(), toPage.close()]));
    toPage.onMessage(async (bytes) => {
      const frame = decode(bytes as Buffer) as UpFrame;
      wire.sent.push(...(frame[0] === Up.batch ? frame.slice(1) : [frame]));
      if (frame[0] === Up.commit && wire.commitsHeldBy) await wire.commitsHeldBy;
      if (frame[0] === Up.resume) await wire.resumeHeldBy;
      if (!wire.isSilent) up(() => toServer.send(bytes));
    });
    toPage.onClose(() => up(() => toServer.close()));
    toServer.onClose((code, reason) => down(() => toPage.close({ code, reason })));
    toServer.onMessage((bytes) => {
      const frame = decodeDownFrame(bytes as Buffer);
      const status = frame[0] === Down.welcome ? frame[1].status : frame[0] === Down.status && frame[1];
      if (status && wire.seemsWatched) status.isWatched = true;
      if (!wire.isSilent && !wire.loses(frame)) down(() => toPage.send(Buffer.from(encodeFrame(frame))));
    });
  });
  return wire;
}

function delayLine(delayMs: () => number): (deliver: () => void) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (deliver) => {
    last = Promise.all([last, new Promise((resolve) => setTimeout(resolve, delayMs()))]).then(deliver);
  };
}

/** Prepares a page to play alone at the test's own pace. */
export async function setOwnPace(page: Page, delayMs?: () => number) {
  await holdClock(page);
  const wire = await tapSockets(page, delayMs);
  // The server rightly pauses a player whose clock is held, which here would depend on the machine's speed.
  wire.loses = ([kind]) => kind === Down.halt;
  // A batch would wait for the clock that is held.
  wire.seemsWatched = true;
  return wire;
}

export const roomOf = async (page: Page, id = runIdOf(page)) =>
  (await page.request.get(`api/rooms/${id}`)).json();

/** A seeded run as it stood before the first commit that finds its scene as wanted. */
export function cutAt<Scene>(
  replay: Replay,
  isWanted: (scene: Scene) => boolean,
  { rules } = gameNamed(replay.header.game).game,
) {
  const { timeline } = startPlayhead(rules, replay.header, replay.secret);
  for (const [count, entry] of replay.entries.entries()) {
    advance(timeline, entry.timeMs);
    const scene = rules.scene(timeline.state) as Scene;
    if (isWanted(scene))
      return { ...replay, entries: replay.entries.slice(0, count), timeMs: entry.timeMs, scene };
    play(timeline, entry);
  }
  throw new Error(`The run ${replay.header.id} never comes to the wanted scene`);
}

/** Makes a part of a seeded run a live room of these players, as if the server had stopped in the middle of it. */
export async function resumeInRoom(
  server: Awaited<ReturnType<typeof startServer>>,
  { header, secret, entries, timeMs }: ReturnType<typeof cutAt>,
  players: string[],
): Promise<void> {
  await server.kill();
  const store = await storeIn(server.dataDir);
  const opening = {
    header,
    secretHex: Buffer.from(secret).toString('hex'),
    occupants: players.map((player) => ({ player, name: null, bot: null })),
    meeting: players.length > 1 ? 'invite' : null,
    opener: players[0],
    started: players.length > 1,
  } as const;
  const settled = players.map((_, seat) => entries.filter((entry) => entry.seat === seat).length);
  const rows = entries.map(({ timeMs, seat, commit }) => [timeMs, seat, commit]);
  const page = [header.id, timeMs, 0, settled, 0, rows, 0, []];
  await store.write.flush({ ...NO_NEWS, openings: [opening], pages: [[0, JSON.stringify([page])]] });
  await store.close();
  await server.start();
}
