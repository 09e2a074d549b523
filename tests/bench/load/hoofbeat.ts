import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { NewPlayer, RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import { Down, decodeDownFrame, type Welcome } from '@hoofbeat/shared/protocol/frames.ts';
import { WebSocket } from 'ws';
import { circlingSeat } from './circling-seat.ts';
import { ANSWER_WITHIN_MS, type Contender, postJson } from './contender.ts';
import { ON_SERVER_CORE } from './cores.ts';
import { launch, type Server } from './server.ts';

const HELD_LAG_SECONDS = 0.1;

/** A folder that goes when the part ends. */
export function newDataDir(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hoofbeat-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The built server with its defaults, but for the limits per address. */
export function startHoofbeat({
  pinning = ON_SERVER_CORE,
  data = newDataDir(),
  flags = [] as string[],
  env = {},
} = {}): Promise<Server> {
  return launch(
    pinning,
    ['bin/hoofbeat.js', 'serve', '--port', '0', '--data', data, '--rooms-per-address', '1000000', ...flags],
    env,
  );
}

/** A socket of a room, once it is welcomed. Without a token it watches. */
export function enter(
  url: string,
  id: string,
  token?: string,
): Promise<{ socket: WebSocket; welcome: Welcome }> {
  return dial(`${url}/api/rooms/${id}/socket`, token);
}

export const openOnSocket = (url: string, request: RoomRequest, token: string): ReturnType<typeof enter> =>
  dial(`${url}/api/rooms/new/socket?request=${JSON.stringify(request)}`, token, [
    'hoofbeat',
    `key.${randomUUID()}`,
  ]);

function dial(address: string, token?: string, protocols: string[] = []): ReturnType<typeof enter> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(address, protocols, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
      handshakeTimeout: ANSWER_WITHIN_MS,
      perMessageDeflate: false,
    });
    socket.on('error', reject);
    socket.once('close', (code, reason) => reject(new Error(`closed with ${code} ${reason}`)));
    socket.once('message', (bytes: Buffer) => {
      const frame = decodeDownFrame(bytes);
      if (frame[0] === Down.welcome) resolve({ socket, welcome: frame[1] });
      else reject(new Error('no welcome'));
    });
  });
}

/** How many seals were at most so many seconds late, by the server's own metrics. */
async function sealLags(url: string): Promise<[seconds: number, seals: number][]> {
  const text = await (await fetch(`${url}/metrics`)).text();
  const buckets = text.matchAll(/^hoofbeat_seal_lag_seconds_bucket\{le="(.+)"\} (\d+)$/gm);
  return [...buckets].map(([, bound, seals]) => [Number(bound.replace('Inf', 'Infinity')), Number(seals)]);
}

/** What it returns gives the bound in seconds under which 99 in 100 of the seals since then were late. */
export async function watchSeals(url: string): Promise<() => Promise<number>> {
  const before = await sealLags(url);
  return async () => {
    const lags = (await sealLags(url)).map(([seconds, seals], index) => [seconds, seals - before[index][1]]);
    const [, all] = lags[lags.length - 1];
    return (lags.find(([, seals]) => seals >= 0.99 * all) as number[])[0];
  };
}

export const hoofbeat: Contender = {
  name: 'Hoofbeat',
  start: () => startHoofbeat(),
  makeGuest: async (url) => (await postJson<NewPlayer>(`${url}/api/players`, {})).token,
  async open(url, token, tally) {
    const { socket, welcome } = await openOnSocket(url, { game: 'snake', mode: 'classic' }, token);
    return circlingSeat(socket, welcome, tally);
  },
  async watch(url) {
    const lagSince = await watchSeals(url);
    return async (sealsPerRoomSecond) => {
      const p99 = await lagSince();
      return {
        keptUp: p99 <= HELD_LAG_SECONDS && sealsPerRoomSecond > 0.475,
        pace: `${sealsPerRoomSecond.toFixed(2)} seals a second, p99 within ${p99 * 1000} ms`,
      };
    };
  },
};
