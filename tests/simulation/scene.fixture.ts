import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { expect, onTestFinished } from 'vitest';
import { Host } from './host.ts';
import { Page } from './page.ts';

export async function bootHost(limits = {}) {
  const host = await Host.boot(1, limits);
  onTestFinished(async () => {
    expect(host.failures).toEqual([]);
    await host.store.close();
  });
  return host;
}

/** A room with a page in each of its players' seats. */
export async function seatPlayers(
  game: string,
  mode: string,
  { roundTripsMs = [40], speed = 1, limits = {}, isQuick = false } = {},
) {
  const host = await bootHost(limits);
  const players = [];
  for (const _ of roundTripsMs) players.push(await host.newPlayer(`Player ${players.length + 1}`));
  const id = await host.meet(players, game, mode, isQuick);
  const networks = players.map((player, seat) => host.networkTo(id, player, roundTripsMs[seat]));
  const pages: Page[] = [];
  for (const network of networks) {
    const page = new Page(network, game, { speed });
    pages.push(page);
    await host.clock.until(() => page.connection.joined, 'a welcome');
  }
  return {
    host,
    clock: host.clock,
    id,
    players,
    networks,
    pages,
    network: networks[0],
    page: pages[0],
    room: () => host.arcade.rooms.live.get(id),
    log: () => host.arcade.rooms.live.get(id).referee.log,
    stored: async () => ({
      ...(await host.store.read.findRun(id)),
      ...readReplay(await host.store.read.findReplay(id)),
    }),
  };
}

/** Keeps a lone snake alive for as long as a test needs, without ever resuming a pause. */
export function circle({ host }, page: Page) {
  host.clock.every(20, () => {
    const [snake] = page.connection.shown?.state.snakes ?? [];
    if (!snake || page.isFrozen || snake.turns.length > 0) return;
    const [column, row] = [snake.body[0] % 24, Math.floor(snake.body[0] / 24)];
    const atCorner = [row <= 8, column >= 15, row >= 15, column <= 8][snake.heading];
    if (atCorner || page.connection.phase === 'waiting') page.connection.commit((snake.heading + 1) % 4);
  });
}
