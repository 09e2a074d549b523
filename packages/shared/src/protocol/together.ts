import * as z from 'zod/mini';
import { scoreSchema } from '../engine/log-schema.ts';
import { measure, playerKind, roomRequest, roomSummary } from './api.ts';

// The bodies and answers of the routes by which people meet.

export const matchRequest = z.extend(z.pick(roomRequest, { game: true, mode: true, options: true }), {
  /** A person would meet programs too, in a game that is not rated. */
  withPrograms: z.optional(z.boolean()),
  /** Keeps the player's place while they do something else. They are seated with nobody until they ask without it. */
  onCall: z.optional(z.boolean()),
});
export type MatchRequest = z.infer<typeof matchRequest>;

export const botRequest = z.pick(roomRequest, { level: true });

export const handicapRequest = z.object({ value: z.string() });

/** Null until one of the run's players has asked for it, and once it is over. */
export const rematchOffer = z.object({
  room: z.nullable(z.object({ id: z.string(), status: roomSummary.shape.status })),
});
export type RematchOffer = z.infer<typeof rematchOffer>;

const kind = { game: z.string(), mode: z.string(), options: z.record(z.string(), z.string()) };

const liveRun = z.object({
  id: z.string(),
  ...kind,
  ...measure,
  version: z.int(),
  timeMs: z.int(),
  seats: z.array(
    z.object({
      name: z.nullable(z.string()),
      bot: z.nullable(z.string()),
      ...playerKind,
      score: scoreSchema,
    }),
  ),
  spectators: z.int(),
});
export type LiveRun = z.infer<typeof liveRun>;

/** A run that its player can go back to. */
const ownRoom = z.object({
  id: z.string(),
  ...kind,
  ...measure,
  status: roomSummary.shape.status,
  score: scoreSchema,
  /** Whether other people have seats in it. */
  withPeople: z.boolean(),
  rated: z.boolean(),
});
export type OwnRoom = z.infer<typeof ownRoom>;

export const ownRooms = z.object({ rooms: z.array(ownRoom) });
export type OwnRooms = z.infer<typeof ownRooms>;

/** A quick match that has a free seat. */
const quickLobby = z.object({
  ...kind,
  waiting: z.int(),
  /** Of those who have one. */
  names: z.array(z.string()),
  hasProgram: z.boolean(),
});
export type QuickLobby = z.infer<typeof quickLobby>;

export const waiting = z.object({
  /** Not the caller's own. */
  lobbies: z.array(quickLobby),
  /** For each quick match in which the caller waits, the best other that would suit them now. */
  calls: z.array(quickLobby),
});
export type Waiting = z.infer<typeof waiting>;

export const live = z.object({ runs: z.array(liveRun), lobbies: z.array(quickLobby) });
export type Live = z.infer<typeof live>;
