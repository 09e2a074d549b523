import { deepEqual } from 'node:assert/strict';
import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { pick } from '@hoofbeat/shared/engine/random.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { checkRoom } from './checks.ts';
import { Host } from './host.ts';
import { Page } from './page.ts';
import { troubleServer, troubleVisitor } from './troubles.ts';

export const kinds = hostedGames.flatMap((hosted) =>
  Object.keys(hosted.game.modes).map((mode) => ({ hosted, mode })),
);

/** Plays two rooms through one seed's troubles, and throws if a promise of the engine was broken. */
export async function simulate(seed: number, among = kinds) {
  const host = await Host.boot(seed);
  const { clock } = host;
  try {
    const rooms = [
      await openRoom(host, among[seed % among.length]),
      await openRoom(host, pick(clock.random, among)),
    ];
    const visitors = rooms.flatMap((room) => room.visitors);
    await clock.until(() => rooms.every(({ id }) => !host.arcade.rooms.live.get(id)?.lobby), 'the lobbies');
    await clock.pass(200);
    // Mixed troubles find faults between them, and those of one kind show who is to blame for a result.
    const serverShare = pick(clock.random, [0, 1, 1, 4]);
    for (
      let trouble = clock.between(serverShare === 1 ? 3 : 1, serverShare === 1 ? 14 : 5);
      trouble > 0;
      trouble--
    ) {
      await clock.pass(clock.between(0, 2500));
      if (clock.between(1, 4) <= serverShare) await troubleServer(host, rooms);
      else troubleVisitor(host, pick(clock.random, visitors));
    }
    await clock.pass(clock.between(0, clock.oneIn(3) ? 40_000 : 4000));
    clock.every(700, () => pick(clock.random, visitors).resign());
    for (const { isSolo, visitors } of rooms) if (isSolo && visitors[0].hasLeft) visitors[0].load();
    await clock.until(
      () => host.arcade.rooms.live.size === 0 && visitors.every((visitor) => visitor.isDone()),
      'every run to be saved, and every page to see that',
      30 * 60_000,
    );
    // Spectators trail.
    await clock.pass(10_000);
    // One who had stepped out may have come back only now.
    await clock.until(() => visitors.every((visitor) => visitor.isDone()), 'a late page to see the result');
    deepEqual(host.failures, []);
    for (const room of rooms) await checkRoom(host, room);
    deepEqual(await host.journaled(), []);
    return digest(visitors.map(({ page }) => [page.saved, page.commits]));
  } finally {
    await host.store.close();
  }
}

export async function openRoom(host: Host, { hosted, mode }) {
  const { clock } = host;
  const { game } = hosted;
  const { seats, againstBots, hiddenForTheDay, ranking } = game.modes[mode];
  const players = [];
  while (players.length < (againstBots ? 1 : seats.max))
    players.push(await host.newPlayer(clock.oneIn(4) ? null : 'Ada'));
  const id = await host.meet(players, game.name, mode, ranking === 'rating' && !clock.oneIn(3));
  const room = { id, game, isSolo: seats.max === 1, visitors: [], hadOutage: false };
  for (const player of [...players, ...(hiddenForTheDay ? [] : [undefined])])
    room.visitors.push(newVisitor(host, hosted, room, player));
  return room;
}

function newVisitor(host: Host, { game, botLevels }, room, player) {
  const { clock } = host;
  const network = host.networkTo(room.id, player, clock.between(2, 600));
  const visitor = {
    room,
    player,
    network,
    pages: [],
    page: undefined,
    wasCorrupted: false,
    /** Whether anything but the server's faults has befallen them. */
    wasTroubled: false,
    hasResigned: false,
    hasLeft: false,
    /** They left for good while their seat was in a running game, and no outage has come since. */
    isLeaver: false,
    load() {
      const unsealed = visitor.page?.connection.unsealed();
      visitor.page?.close();
      visitor.hasLeft = false;
      visitor.isLeaver = false;
      // Real clocks drift, too.
      const speed = 1 + clock.between(-100, 100) / 1e6;
      visitor.page = new Page(network, game.name, { speed, unsealed: structuredClone(unsealed) });
      visitor.pages.push(visitor.page.play(pick(clock.random, botLevels)));
    },
    leave() {
      visitor.page.close();
      visitor.hasLeft = true;
    },
    resign() {
      if (!visitor.hasLeft && !visitor.page.isFrozen && !visitor.page.connection.commit(null))
        visitor.hasResigned = true;
    },
    isDone: () =>
      visitor.hasLeft || (!visitor.page.isFrozen && (visitor.page.saved || visitor.page.connection.failure)),
  };
  visitor.load();
  return visitor;
}
