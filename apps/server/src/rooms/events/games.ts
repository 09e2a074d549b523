import { kindOf, tagOf } from '@hoofbeat/shared/protocol/api.ts';
import { pair } from '../../events/pairing.ts';
import { bestFirst } from '../../events/standings.ts';
import { gameNamed, modeNamed, optionsFrom } from '../../games/find.ts';
import type { Limits } from '../../limits.ts';
import { Refused } from '../../refused.ts';
import type { EventResults } from '../../store/event-results.ts';
import type { Store } from '../../store/store.ts';
import { newId, type World } from '../../world.ts';
import type { Arcade } from '../arcade.ts';
import { occupantOf } from '../room/seats.ts';

/** A room that is not in the store this long after its players were called has been lost, as in a crash. */
const OPENS_WITHIN_MS = 5000;

interface Parts {
  arcade: Arcade;
  store: Store;
  world: World;
  limits: Limits;
}

/** Opens a game for whoever is free in a match event. Every node does, and the store lets one of them have each player. */
export async function openGames(parts: Parts): Promise<void> {
  const { store, world } = parts;
  const failures: unknown[] = [];
  for (const id of await store.read.listEventsToPair(world.date())) {
    const results = await store.read.readEventResults(id);
    if (results) await openGamesOf(results, parts).catch((error) => failures.push(error));
  }
  // A limit, or a game that the arcade no longer has. The players are paired again in a moment.
  const fault = failures.find((error) => !(error instanceof Refused));
  if (fault) throw fault;
}

async function openGamesOf(results: EventResults, { arcade, store, world, limits }: Parts): Promise<void> {
  const { id: event, game, mode, programs } = results.event;
  const hosted = gameNamed(game);
  // All games are of one size, so that every win is worth the same.
  const seats = Math.max(2, modeNamed(hosted.game, mode).seats.min);
  const options = optionsFrom(hosted.game, mode, results.event.options);
  const date = world.date();
  const standings = bestFirst(results).map((one, place) => ({
    ...one,
    place,
    waitedMs: date - one.freeSince,
  }));
  const idle = standings.filter(
    ({ room, isInRoom, calledAt }) => room === null || (!isInRoom && date - calledAt > OPENS_WITHIN_MS),
  );
  const underWay = Math.ceil((standings.length - idle.length) / seats);
  const free = idle.filter(({ isResting }) => !isResting);
  const pairings = pair(free, seats, standings.length, limits.roomsPerAddress - underWay)
    // Where the first seat has the first move, chance gives it.
    .map((players) => ({ room: newId(world), players: rotated(players, world.randomBytes(1).readUInt8()) }));
  if (pairings.length === 0) return;
  const held = new Set(await store.write.claimPairings(event, pairings, date));
  const openings = pairings
    .filter(({ room }) => held.has(room))
    .map(({ room, players }) => {
      const kind = kindOf({ program: programs });
      const seated = players.map(({ player: id, name }) => ({ id, name, tag: tagOf(id), ...kind }));
      const plan = { id: room, event, game, mode, options, seats, occupants: seated.map(occupantOf) };
      // For the limits on rooms, an event counts as an address.
      return seated[0] && arcade.open({ ...plan, meeting: null }, seated[0], `event ${event}`);
    });
  for (const opened of await Promise.allSettled(openings))
    if (opened.status === 'rejected') throw opened.reason;
}

const rotated = <Item>(items: Item[], by: number): Item[] => [
  ...items.slice(by % items.length),
  ...items.slice(0, by % items.length),
];
