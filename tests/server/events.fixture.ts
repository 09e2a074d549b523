import { expect, vi } from 'vitest';
import { apiAt, newGuest } from './playing.fixture.ts';

export const SCORE_EVENT = { title: 'Friday cup', game: 'snake', mode: 'classic', minutes: 30 };
export const MATCH_EVENT = { title: 'Duels', game: 'words', mode: 'duel', minutes: 30 };

/** `expect.poll` cannot tell tests apart that run at the same time. */
const PATIENCE = { timeout: 60_000 };

export type Guest = Awaited<ReturnType<typeof newGuest>>;

/** An event that a new guest hosts. */
export async function newEvent(url: string, plan: Record<string, unknown> = SCORE_EVENT) {
  const host = await newGuest(url);
  const made = await host.call('POST', 'events', plan);
  expect(made).toMatchObject({ status: 200 });
  const id: string = made.body.id;
  const route = `events/${id}`;
  const { game, mode } = plan as typeof SCORE_EVENT;
  const viewOf = (who = apiAt(url)) => who.get(route);
  const open = (who: Guest) => who.call('POST', 'rooms', { game, mode, event: id });

  return {
    id,
    host,
    route,
    viewOf,
    open,
    start: () => host.post(`${route}/start`),
    end: () => host.post(`${route}/end`),
    async join(name: string): Promise<Guest> {
      const guest = await newGuest(url);
      expect(await guest.post(`${route}/players`, { name })).toEqual({ name });
      return guest;
    },
    /** Opens a try at Snake, and steers once so that it has begun. */
    async beginTry(who: Guest) {
      const room: string = (await open(who)).body.id;
      const seat = who.sit(game, room);
      await seat.until(() => seat.connection.shown);
      seat.connection.commit(0);
      await seat.until(() => seat.connection.shown.state.timeMs > 0);
      // So that the snake lives for as long as the test needs.
      seat.connection.pause();
      await seat.until(() => seat.connection.joined.status.phase === 'paused');
      return { room, ...seat };
    },
    /** Waits until the server has a game for them that is none of these. */
    calledTo: (who: Guest, ...before: string[]): Promise<string> =>
      vi.waitUntil(async () => {
        const room = (await viewOf(who)).you?.room;
        return !before.includes(room) && room;
      }, PATIENCE),
    hasEnded: () => vi.waitUntil(async () => (await viewOf()).status === 'ended', PATIENCE),
  };
}

/** Seats both in their duel, and keeps their connections going until the game is stored. */
export async function sitDown(room: string, players: Guest[]) {
  const seats = players.map((player) => player.sit('words', room));
  const isOver = seats.map((seat) =>
    seat
      .until(() => seat.connection.joined?.status.result || seat.connection.failure)
      .then(() => seat.connection.close()),
  );
  await expect
    .poll(() => seats.map(({ connection }) => connection.phase))
    .toEqual(seats.map(() => 'playing'));
  return { seats, isOver: Promise.all(isOver) };
}

export async function playDuel(room: string, winner: Guest, loser: Guest): Promise<void> {
  const { seats, isOver } = await sitDown(room, [winner, loser]);
  await seats[1].resign();
  await isOver;
}

export async function fetchCsv(url: string, id: string): Promise<string[][]> {
  const text = await (await fetch(`${url}/api/events/${id}/results.csv`)).text();
  return text
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));
}
