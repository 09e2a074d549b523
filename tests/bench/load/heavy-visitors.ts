import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { RESIGN } from '@hoofbeat/shared/engine/log.ts';
import { Down, decodeDownFrame, encodeFrame, Up } from '@hoofbeat/shared/protocol/frames.ts';
import type { WebSocket } from 'ws';
import { ANSWER_WITHIN_MS, askJson } from './contender.ts';
import { inLanes } from './crowd.ts';
import { enter, hoofbeat } from './hoofbeat.ts';

const LANES = 16;
const FLOODED_ROOMS = 20;
/** Just within what a socket may send at once. */
const COMMITS_PER_DIAL = 900;
const WELCOMES_EACH = 9;
const PAGE = 100;
export const ENDED_ROOMS_PER_SECOND = 5;

export interface Visit {
  url: string;
  /** How a command finds the server's database. */
  location: string[];
  seconds: number;
  burst: number;
  /** A guest with a long history, a named player with none, some long runs that have ended, and a live room. */
  large: { id: string; runs: number };
  small: string;
  longRuns: string[];
  watched: string;
  /** Counts an answer's status, or another outcome. */
  saw(outcome: string | number): void;
}

/** Prepares a visit, and gives the part that is measured. */
type Visitor = (visit: Visit) => Promise<() => Promise<unknown>>;

async function call({ url, saw }: Visit, method: string, route: string, token?: string, body?: object) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const { status, text } = await askJson(method, `${url}/api/${route}`, body, headers);
  saw(status);
  return text;
}

async function openRoom(visit: Visit, game: string, mode: string) {
  const token = await hoofbeat.makeGuest(visit.url);
  const { id } = JSON.parse(await call(visit, 'POST', 'rooms', token, { game, mode }));
  return { id, token };
}

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

async function repeatFor(seconds: number, work: () => Promise<unknown>): Promise<void> {
  for (const endMs = performance.now() + seconds * 1000; performance.now() < endMs; ) await work();
}

/** Until a frame passes the test, or the socket closes. */
const heard = (
  socket: WebSocket,
  test: (frame: ReturnType<typeof decodeDownFrame>) => unknown,
): Promise<void> =>
  new Promise((resolve, reject) => {
    socket
      .on('message', (bytes: Buffer) => test(decodeDownFrame(bytes)) && resolve())
      .once('close', () => resolve());
    setTimeout(() => reject(new Error('the server did not answer')), ANSWER_WITHIN_MS).unref();
  });

const floodCommits: Visitor = async (visit) => {
  const rooms = await Promise.all(
    times(FLOODED_ROOMS, () => openRoom({ ...visit, saw() {} }, 'knight', 'endless')),
  );
  const dial = async ({ id, token }): Promise<void> => {
    const { socket, welcome } = await enter(visit.url, id, token);
    // Going round the board, one square is a legal hop, and the rest arrive in mid-hop.
    for (let n = 1; n <= COMMITS_PER_DIAL; n++)
      socket.send(encodeFrame([Up.commit, welcome.received + n, welcome.reachedMs, n % 64]));
    socket.send(encodeFrame([Up.ping, 0]));
    await heard(socket, ([kind]) => kind === Down.pong);
    visit.saw(socket.readyState === socket.OPEN ? 'burst heard' : 'cut off');
    socket.terminate();
  };
  const redial = (room) => dial(room).catch((error) => visit.saw(error.message));
  return () => Promise.all(rooms.map((room) => repeatFor(visit.seconds, () => redial(room))));
};

const viewProfiles: Visitor = async (visit) => {
  const { id, runs } = visit.large;
  const view = () =>
    call(visit, 'GET', `players/${id}?offset=${PAGE * Math.floor((Math.random() * runs) / PAGE)}`);
  return () => Promise.all(times(visit.burst, view));
};

const openEndedRooms: Visitor = async (visit) => () =>
  Promise.all(
    visit.longRuns.map(async (id, index) => {
      await sleep((index * 1000) / ENDED_ROOMS_PER_SECOND);
      await call(visit, 'GET', `rooms/${id}`);
    }),
  );

/** Each is its player's first. A guest then takes a name and asks for their rank, and a named player's is only stored. */
const finishAtOnce =
  (who: 'guests' | 'named'): Visitor =>
  async (visit) => {
    const seats = [];
    await inLanes(times(visit.burst, Number), LANES, async () => {
      const room = await openRoom({ ...visit, saw() {} }, 'snake', 'classic');
      if (who === 'named') await call({ ...visit, saw() {} }, 'PATCH', 'me', room.token, { name: 'Ada' });
      seats.push({ ...room, ...(await enter(visit.url, room.id, room.token)) });
    });
    const finish = async ({ id, token, socket, welcome }): Promise<void> => {
      socket.send(encodeFrame([Up.commit, 1, 0, welcome.sealed.snakes[0].heading]));
      socket.send(encodeFrame([Up.commit, 2, 200, RESIGN]));
      await heard(socket, (frame) => frame[0] === Down.status && frame[1].result);
      socket.terminate();
      if (who === 'named') visit.saw('stored');
      else await call(visit, 'POST', 'scores', token, { run: id, name: 'Ada' });
    };
    return () => Promise.all(seats.map(finish));
  };

const askForWelcomes: Visitor = async (visit) => {
  const sockets: WebSocket[] = [];
  await inLanes(times(visit.burst / 2, Number), LANES, async () =>
    sockets.push((await enter(visit.url, visit.watched)).socket),
  );
  const ask = async (socket: WebSocket): Promise<void> => {
    for (let n = 0; n < WELCOMES_EACH; n++) socket.send(encodeFrame([Up.desync]));
    socket.send(encodeFrame([Up.ping, 0]));
    socket.on(
      'message',
      (bytes: Buffer) => decodeDownFrame(bytes)[0] === Down.welcome && visit.saw('welcome'),
    );
    await Promise.all([heard(socket, ([kind]) => kind === Down.pong), sleep(visit.seconds * 1000)]);
    socket.terminate();
  };
  return () => Promise.all(sockets.map(ask));
};

const makeEmptyRuns: Visitor = async (visit) => {
  const resign = async (): Promise<void> => {
    const { id, token } = await openRoom(visit, 'snake', 'classic');
    const { socket } = await enter(visit.url, id, token);
    socket.send(encodeFrame([Up.commit, 1, 0, RESIGN]));
    await heard(socket, (frame) => frame[0] === Down.status && frame[1].result);
    socket.terminate();
  };
  return () => Promise.all(times(LANES, () => repeatFor(visit.seconds, resign)));
};

const nameLarge: Visitor = async (visit) => () =>
  call(visit, 'PATCH', 'me', visit.large.id, { name: 'Large' });

const banLarge: Visitor = async (visit) => async () => {
  for (const action of ['ban', 'unban']) {
    await promisify(execFile)(process.execPath, [
      'bin/hoofbeat.js',
      'moderate',
      action,
      visit.large.id,
      ...visit.location,
    ]);
    visit.saw(action);
  }
};

/** A device of `from` enters the code of `into`. */
async function recovery(visit: Visit, from: string, into: string): Promise<() => Promise<unknown>> {
  const { code } = JSON.parse(await call({ ...visit, saw() {} }, 'POST', 'me/recovery-code', into, {}));
  return () => call(visit, 'POST', 'me/recover', from, { code, merge: true });
}

/** In this order, since the large player is named, merged into the small one, and then deleted. */
export const VISITORS: Record<string, Visitor> = {
  Nobody: async (visit) => () => sleep(visit.seconds * 1000),
  'Floods of commits, redialling': floodCommits,
  'Views of a large profile, at once': viewProfiles,
  'Long ended rooms': openEndedRooms,
  'Scores, at once': finishAtOnce('named'),
  'Scores with new names and ranks, at once': finishAtOnce('guests'),
  'Spectators who ask for welcomes': askForWelcomes,
  'Guests and empty runs': makeEmptyRuns,
  'Naming a large player': nameLarge,
  'Banning and unbanning them': banLarge,
  'Signing in to them': async (visit) => recovery(visit, await hoofbeat.makeGuest(visit.url), visit.large.id),
  'Merging them': (visit) => recovery(visit, visit.large.id, visit.small),
  'Deleting them': async (visit) => () => call(visit, 'DELETE', 'me', visit.small),
};
