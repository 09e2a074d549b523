import { setTimeout as sleep } from 'node:timers/promises';
import type { NewRoom } from '@hoofbeat/shared/protocol/api.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import { Refused } from '../refused.ts';
import { SocketClosed } from './driver.ts';
import type { Identity } from './identity.ts';
import { patiently, post, request } from './remote.ts';
import { type Played, type Session, withSeat } from './session.ts';

const LOOK_EVERY_MS = 1000;

const eventUrl = (server: URL, code: string, rest: string): URL =>
  new URL(`api/events/${encodeURIComponent(code)}${rest}`, server);

export const readEvent = (server: URL, code: string, token?: string): Promise<EventView> =>
  request('GET', eventUrl(server, code, '?limit=0'), token);

/** Joins an event, waits for its start, and gives each try or game that it plays until there are no more. */
export async function* playEvent(
  session: Session,
  identity: Identity,
  code: string,
): AsyncGenerator<Played[]> {
  const { server } = session;
  const { token, name } = identity;
  if (name === null) throw new Error('An event needs a name. Give one with --name.');
  const rest = (isResting: boolean) => request('PATCH', eventUrl(server, code, '/me'), token, { isResting });
  await post(eventUrl(server, code, '/players'), token, { name });
  let lastRoom: string | undefined;
  let event = await readEvent(server, code, token);
  session.note(
    `${name} has joined ${event.title}.${event.status === 'waiting' ? ' Waiting for its start.' : ''}`,
  );
  try {
    for (; !session.isStopped(); event = await patiently(() => readEvent(server, code, token))) {
      const { you, kind, status } = event;
      if (!you) throw new Error('The host has removed this player from the event.');
      if (you.room !== null && you.room !== lastRoom) {
        lastRoom = you.room;
        yield* playRoom(session, identity, async () => you.room as string);
      } else if (status === 'finishing' || status === 'ended' || you.triesLeft === 0) {
        return session.note(`${status === 'running' ? 'No tries are left' : 'The time is up'}.`);
      } else if (kind === 'score' && status === 'running') {
        yield* playRoom(session, identity, async () => {
          const body = { game: event.game, mode: event.mode, event: event.id };
          lastRoom = (await post<NewRoom>(new URL('api/rooms', server), token, body)).id;
          return lastRoom;
        });
      } else {
        if (you.isResting) await rest(false);
        await sleep(LOOK_EVERY_MS);
      }
    }
  } finally {
    // Or the next opponent would wait for it. If this fails, that wait puts it on a break.
    if (event.kind === 'match' && event.status !== 'ended') await rest(true).catch(() => {});
  }
}

/** Gives nothing if the opponent never comes, or the bell is quicker. */
async function* playRoom(
  session: Session,
  identity: Identity,
  open: () => Promise<string>,
): AsyncGenerator<Played[]> {
  try {
    yield [await withSeat(session, identity, async (play) => play(await open()))];
  } catch (error) {
    const isAbandoned = error instanceof SocketClosed && error.reason === 'abandoned';
    const isTooLate = error instanceof Refused && ['event-over', 'no-tries-left'].includes(error.code);
    if (!isAbandoned && !isTooLate) throw error;
    await sleep(LOOK_EVERY_MS);
  }
}
