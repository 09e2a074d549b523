import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '@hoofbeat/shared/connection/connection.ts';
import { playAsBot } from '../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';

/** The HTTP API as one caller sees it. */
export function apiAt(url: string, token?: string) {
  async function call(method: string, route: string, body?: unknown) {
    const response = await fetch(`${url}/api/${route}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, body: isJson ? await response.json() : await response.arrayBuffer() };
  }
  return {
    call,
    get: async (route: string) => (await call('GET', route)).body,
    post: async (route: string, body = {}) => (await call('POST', route, body)).body,
  };
}

/** A new guest, who plays over a real socket. */
export async function newGuest(url: string, kind = {}) {
  const { id, token } = await apiAt(url).post('players', kind);
  const api = apiAt(url, token);
  const dialOf = (room: string) => dialSocket(new URL(`${url}/api/rooms/${room}/socket`), token);
  return {
    ...api,
    id: id as string,
    token: token as string,
    /** Lets a bot play a moment of a new run and resign. */
    async finishRun(game = 'snake', mode = 'classic', resignAtMs = 1): Promise<string> {
      const { id: room } = await api.post('rooms', { game, mode });
      const hosted = gameNamed(game);
      const level = hosted.botLevels[0];
      await playAsBot({ game: hosted.game, level, dial: dialOf(room), resignAtMs, patienceMs: 60_000 });
      return room;
    },
    /** Takes a seat, and does nothing there until told to. */
    sit(game: string, room: string) {
      const connection = new Connection({
        game: gameNamed(game).game,
        dial: dialOf(room),
        now: () => performance.now(),
      });
      async function until(isDone: () => unknown): Promise<void> {
        for (; !isDone(); await sleep(20)) connection.update();
      }
      return {
        connection,
        until,
        async resign(): Promise<void> {
          await until(() => connection.shown);
          await until(() => {
            if (!connection.awaitsAnswer) connection.resign();
            return connection.joined?.status.result;
          });
          connection.close();
        },
      };
    },
  };
}
