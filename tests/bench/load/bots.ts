import { setTimeout as sleep } from 'node:timers/promises';
import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import type { NewRoom, RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import { CLOSED_FOR_GOOD } from '@hoofbeat/shared/protocol/frames.ts';
import { playAsBot } from '../../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../../apps/server/src/bots/remote.ts';
import { gameNamed, levelNamed, modeNamed } from '../../../apps/server/src/games/find.ts';
import { ANSWER_WITHIN_MS, postJson } from './contender.ts';
import { hoofbeat } from './hoofbeat.ts';

export const BOTS_ARRIVE_WITHIN_MS = 4000;

/** Keeps rooms in play with the page's own connection code, each run followed by the next, until dismissed. */
export function keepBotsPlaying(url: string, request: RoomRequest, rooms: number, level = request.level) {
  const hosted = gameNamed(request.game);
  const { seats, againstBots } = modeNamed(hosted.game, request.mode);
  const seen = {
    people: againstBots ? 1 : seats.max,
    bytesDown: 0,
    framesUp: 0,
    finished: 0,
    failures: [] as string[],
  };
  const closers = new Set<() => void>();
  let isDismissed = false;

  function dialFor(id: string, token: string): Dial {
    const dial = dialSocket(new URL(`${url}/api/rooms/${id}/socket`), token);
    return (events) => {
      const socket = dial({
        close: events.close,
        message(bytes) {
          seen.bytesDown += bytes.length;
          events.message(bytes);
        },
      });
      closers.add(() => events.close(CLOSED_FOR_GOOD, 'abandoned'));
      return {
        close: socket.close,
        send(bytes) {
          seen.framesUp++;
          socket.send(bytes);
        },
      };
    };
  }

  async function keepRoom(delayMs: number): Promise<void> {
    await sleep(delayMs);
    const tokens = await Promise.all(Array.from({ length: seen.people }, () => hoofbeat.makeGuest(url)));
    const run = { game: hosted.game, level: levelNamed(hosted, level), patienceMs: ANSWER_WITHIN_MS };
    for (; !isDismissed; seen.finished++) {
      const { id } = await postJson<NewRoom>(`${url}/api/rooms`, request, {
        authorization: `Bearer ${tokens[0]}`,
      });
      await Promise.all(tokens.map((token) => playAsBot({ ...run, dial: dialFor(id, token) })));
    }
  }

  for (let index = 0; index < rooms; index++)
    keepRoom((index / rooms) * BOTS_ARRIVE_WITHIN_MS).catch(
      (error: Error) => isDismissed || seen.failures.push(error.message),
    );

  return {
    seen,
    dismiss(): void {
      isDismissed = true;
      for (const close of closers) close();
    },
  };
}
