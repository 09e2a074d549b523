import { ok } from 'node:assert/strict';
import { Track } from '@hoofbeat/shared/engine/log.ts';
import { pick } from '@hoofbeat/shared/engine/random.ts';
import type { Clock } from './clock.ts';
import type { Host } from './host.ts';

const MINUTE_MS = 60_000;
/** Lateness, a stall of the server, silence, the salts' end, and absence. */
const LIMITS_MS = [2000, 3000, 5000, 6000, 30_000];
/** The wait after an outage. */
const RETURN_LIMIT_MS = 10 * MINUTE_MS;
/** A daily's closing, from the story's noon, and how long a run is kept. */
const LONG_LIMITS_MS = [14 * 60 * MINUTE_MS, 24 * 60 * MINUTE_MS];
/** A room learns of an outage of its network only from the silence, and in its next turn. */
const UNNOTICED_MS = 7500;

/** A time a little short of a limit, or a little past it. */
export const near = (clock: Clock, limitMs: number) => Math.round((limitMs * clock.between(70, 130)) / 100);

const aWhile = (clock: Clock) =>
  clock.oneIn(4) ? clock.between(10, 2000) : near(clock, pick(clock.random, LIMITS_MS));

export async function troubleServer(host: Host, rooms) {
  const { clock } = host;
  const visitors = rooms.flatMap((room) => room.visitors);
  for (const room of rooms) room.hadOutage = true;
  for (const visitor of visitors) visitor.isLeaver = false;

  /** Game time must not run on while nobody can play. */
  async function unreachable(suffer: (durationMs: number) => Promise<void>, isNoticed: (room) => boolean) {
    const live = rooms.flatMap(({ id }) => host.arcade.rooms.live.get(id) ?? []).filter(isNoticed);
    const before = live.map(({ timeline }) => timeline.state.timeMs);
    await suffer(aWhile(clock));
    await clock.pass(60);
    for (const [index, { timeline, seats }] of live.entries())
      ok(
        seats.count === 1 || timeline.state.timeMs - before[index] < UNNOTICED_MS,
        'a game ran on in an outage',
      );
  }

  async function restart() {
    if (clock.oneIn(8)) clock.skip(near(clock, pick(clock.random, [RETURN_LIMIT_MS, ...LONG_LIMITS_MS])));
    await clock.pass(aWhile(clock));
    await host.start();
    // The server is up for a while before anyone can reach it, and then not everyone at once.
    const unreachableMs = clock.oneIn(20) ? near(clock, RETURN_LIMIT_MS) : clock.oneIn(3) ? aWhile(clock) : 0;
    const away = unreachableMs > 0 ? visitors.filter(({ hasLeft }) => !hasLeft) : [];
    for (const visitor of away) {
      visitor.leave();
      // A dial that is on its way would be a return, and its close a leaving.
      visitor.network.drop();
    }
    await clock.pass(unreachableMs);
    for (const visitor of away) {
      await clock.pass(clock.between(0, 2000));
      if (visitor.hasLeft) visitor.load();
    }
  }

  const troubles = [
    () => host.shutDown().then(restart),
    async function failDisk() {
      host.disk = pick(clock.random, ['blocks', 'fails', 'lies']);
      await clock.pass(aWhile(clock));
      if (clock.oneIn(2)) host.crash();
      host.disk = 'works';
      if (!host.arcade) await restart();
    },
    function crash() {
      host.crash();
      return restart();
    },
    () =>
      unreachable(
        (durationMs) => host.freeze(durationMs),
        () => true,
      ),
    () =>
      unreachable(
        function cutNetwork(durationMs) {
          for (const { network } of visitors) network.stall(durationMs);
          for (const room of rooms) room.wasCutOff = true;
          return clock.pass(durationMs);
        },
        // One person who falls silent cannot be told from one who has left.
        ({ id, seats, referee }) =>
          rooms.find((room) => room.id === id).visitors.every(({ wasTroubled }) => !wasTroubled) &&
          seats.people().filter((seat) => referee?.log.isIn(seat)).length > 1,
      ),
  ];
  await pick(clock.random, troubles)();
}

export function troubleVisitor(host: Host, visitor) {
  const { clock } = host;
  const { network, page, player } = visitor;
  const { connection } = page;
  if (visitor.hasLeft) return;
  visitor.wasTroubled = true;
  // Few other troubles last past a turn and the next, and yet not so long that the seat is lost.
  if (visitor.room.game.turnBeganMs && !visitor.room.isSolo && clock.oneIn(3))
    return network.stall(clock.between(20_000, 29_000));
  const troubles = [
    () => network.stall(aWhile(clock), pick(clock.random, [['up'], ['down'], ['up', 'down']])),
    () => network.drop(),
    () => network.goSilent(),
    () => network.repeatNextCommit(),
    () => visitor.load(),
    () => connection.pause(),
    () => connection.sample(Track.mark, 1),
    function stepOut() {
      visitor.leave();
      clock.after(aWhile(clock), () => visitor.hasLeft && visitor.load());
    },
    function leaveForGood() {
      if (clock.oneIn(2)) network.goSilent();
      visitor.leave();
      const room = host.arcade.rooms.live.get(visitor.room.id);
      const seat = room?.seats.seatOf(player?.id) ?? null;
      // Who is out a moment after leaving may have seen it coming.
      clock.after(2000, () => {
        visitor.isLeaver =
          visitor.hasLeft &&
          seat !== null &&
          room === host.arcade?.rooms.live.get(room.id) &&
          room.phase === 'playing' &&
          !visitor.room.hadOutage &&
          room.referee.log.isIn(seat);
      });
    },
    function hideTab() {
      connection.pause();
      page.isFrozen = true;
      clock.after(aWhile(clock), () => {
        page.isFrozen = false;
      });
    },
    function repeatOldCommit() {
      const old = pick(clock.random, page.commits);
      if (old) connection.commit(old.commit);
    },
    function corruptState() {
      if (!connection.shown || connection.result) return;
      connection.shown.state.luck.words = [1, 2, 3, 4];
      visitor.wasCorrupted = true;
    },
  ];
  pick(clock.random, troubles)();
}
