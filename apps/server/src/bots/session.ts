import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection, Joined } from '@hoofbeat/shared/connection/connection.ts';
import type { NewRoom } from '@hoofbeat/shared/protocol/api.ts';
import { modeNamed } from '../games/find.ts';
import type { HostedGame } from '../games/hosted.ts';
import type { CommandTerms } from '../programs/command.ts';
import { openProgram } from '../programs/open.ts';
import { Refused } from '../refused.ts';
import { type BotRun, LeftLobby, playAsBot } from './driver.ts';
import { type Identity, newIdentity } from './identity.ts';
import { dialSocket, PATIENCE_MS, post, request } from './remote.ts';

// The ways in which `hoofbeat bot` comes by a seat.

const SEARCH_EVERY_MS = 3000;

/** What all runs of one command share. */
export interface Session {
  server: URL;
  hosted: HostedGame;
  mode: string;
  options: Record<string, string> | undefined;
  level: string | undefined;
  /** The command or URL that plays in place of the game's own bot. */
  program: string | undefined;
  terms: CommandTerms;
  resignAtMs: number | undefined;
  lagMs: number | undefined;
  /** Whether the user has asked the command to stop. */
  isStopped(): boolean;
  /** Tells the user what is going on. */
  note(line: string): void;
}

/** A seat whose run is over. */
export interface Played {
  identity: Identity;
  connection: Connection & { joined: Joined };
  /** Why its program resigned. */
  failure: Error | undefined;
}

type SeatPlayer = (room: string, more?: Pick<BotRun, 'givesUp' | 'onStart' | 'onFailure'>) => Promise<Played>;

/** The program starts ahead of the room, so that it is ready for its first scene. It ends with `work`. */
export async function withSeat<Answer>(
  session: Session,
  identity: Identity,
  work: (play: SeatPlayer) => Promise<Answer>,
): Promise<Answer> {
  const { server, hosted, program, lagMs } = session;
  const named = (error: Error): Error => new Error(`"${program}" ${error.message}`);
  const asker =
    program === undefined
      ? undefined
      : await openProgram(hosted, program, session.terms).catch((error) => Promise.reject(named(error)));
  const oneWayMs = lagMs ? () => (lagMs / 2) * (0.8 + 0.4 * Math.random()) : undefined;
  let connection: Played['connection'] | undefined;
  try {
    return await work(async (room, { givesUp, onStart, onFailure } = {}) => {
      connection = await playAsBot({
        game: hosted.game,
        level: session.level,
        asker,
        dial: dialSocket(new URL(`api/rooms/${room}/socket`, server), identity.token, oneWayMs),
        resignAtMs: session.resignAtMs,
        patienceMs: PATIENCE_MS,
        givesUp: () => session.isStopped() || givesUp?.() === true,
        onFailure,
        onStart() {
          if (asker) session.note(`Watch it at ${new URL(`rooms/${room}`, server)}`);
          onStart?.();
        },
      });
      return { identity, connection, failure: asker?.failure && named(asker.failure) };
    });
  } finally {
    await asker?.end(connection?.shown);
  }
}

/** Opens a room, and fills its other seats with guests. These are the game's own bots, if it has any. */
export function playOwnRoom(session: Session, identity: Identity): Promise<Played[]> {
  const { server, hosted, mode, level, options } = session;
  const { seats, againstBots } = modeNamed(hosted.game, mode);
  const others = { ...session, program: hosted.botLevels.length > 0 ? undefined : session.program };
  let hasFailed = false;
  return withSeat(session, identity, async (play) => {
    const guests = await Promise.all(
      Array.from({ length: againstBots ? 0 : seats.max - 1 }, () => newIdentity(server)),
    );
    const body = { game: hosted.game.name, mode, level, options };
    const { id } = await post<NewRoom>(new URL('api/rooms', server), identity.token, body);
    const onFailure = (): void => {
      hasFailed = true;
    };
    return Promise.all([
      play(id, { onFailure }),
      ...guests.map((guest) =>
        withSeat(others, guest, (playGuest) => playGuest(id, { givesUp: () => hasFailed })),
      ),
    ]);
  });
}

/** Asks for the seat first, since a socket that gets none would watch the lobby for as long as it lasts. */
export const playInvited = (session: Session, identity: Identity, room: string): Promise<Played> =>
  withSeat(session, identity, async (play) => {
    await request('PUT', new URL(`api/rooms/${room}/seat`, session.server), identity.token).catch((error) => {
      // A room that has started may hold this player's seat already.
      if (!(error instanceof Refused && error.code === 'no-lobby')) throw error;
    });
    return play(room);
  });

/** Asks again while it waits, since the server may then have a better room for it. */
export function playQuickMatch(session: Session, identity: Identity): Promise<Played> {
  const { server, hosted, mode, options } = session;
  const search = async (): Promise<string> =>
    (
      await post<NewRoom>(new URL('api/matches', server), identity.token, {
        game: hosted.game.name,
        mode,
        options,
      })
    ).id;
  return withSeat(session, identity, async (play) => {
    let found = await search();
    session.note('Waiting for other programs.');
    for (;;) {
      const room = found;
      const lobby = new AbortController();
      const searchOn = async (): Promise<void> => {
        while (found === room) {
          await sleep(SEARCH_EVERY_MS, undefined, { signal: lobby.signal });
          const next = await search().catch(() => room);
          if (!lobby.signal.aborted) found = next;
        }
      };
      // Only the end of the wait stops it.
      searchOn().catch(() => {});
      try {
        return await play(room, { givesUp: () => found !== room, onStart: () => lobby.abort() });
      } catch (error) {
        if (!(error instanceof LeftLobby) || found === room) throw error;
      } finally {
        lobby.abort();
      }
    }
  });
}
