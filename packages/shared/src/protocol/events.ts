import * as z from 'zod/mini';
import type { Mode } from '../engine/game.ts';
import { scoreSchema } from '../engine/log-schema.ts';
import { measure, roomRequest } from './api.ts';

// The bodies and answers of the routes of events.

/** Six weeks. */
export const MAX_EVENT_MINUTES = 6 * 7 * 24 * 60;
export const MAX_EVENT_TRIES = 100;
export const MAX_PARTICIPANTS = 2000;
/** How long a key that passes the host's role on is good for. */
export const HOST_KEY_MINUTES = 10;
/** How long a game of a match event waits for a player whom it has called. */
export const NO_SHOW_MS = 10_000;
/** How long after the bell a game of a match event may go on. */
export const OVERTIME_MS = 5 * 60_000;

const eventKind = z.enum(['score', 'match']);
export type EventKind = z.infer<typeof eventKind>;

export const eventKindOf = ({ seats, againstBots }: Mode): EventKind =>
  seats.max === 1 || againstBots ? 'score' : 'match';

/** A code as it is stored, however it was typed. */
export const eventCodeOf = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');

const minutes = z.int().check(z.gte(1), z.lte(MAX_EVENT_MINUTES));

export const eventRequest = z.strictObject({
  title: z.string(),
  ...z.pick(roomRequest, { game: true, mode: true, options: true, level: true }).shape,
  minutes,
  /** For a score event. Without it, each player has as many as an event can give. */
  tries: z.optional(z.int().check(z.gte(1), z.lte(MAX_EVENT_TRIES))),
  /** Whether programs take part, in place of people. */
  programs: z.optional(z.boolean()),
});
export type EventRequest = z.infer<typeof eventRequest>;

export const eventChange = z.strictObject({
  title: z.optional(z.string()),
  isLocked: z.optional(z.boolean()),
});
export const extension = z.strictObject({ minutes });
export const participantChange = z.strictObject({
  name: z.optional(z.string()),
  isRemoved: z.optional(z.boolean()),
});
export const restRequest = z.strictObject({ isResting: z.boolean() });

/** Makes whoever sends it the host, once. */
export const hostKey = z.strictObject({ key: z.string().check(z.maxLength(64)) });
export type HostKey = z.infer<typeof hostKey>;

const date = z.nullable(z.iso.datetime());
export const eventTimes = z.object({ startedAt: date, endsAt: date });

const named = { player: z.string(), name: z.string() };

const eventStanding = z.object({
  /** Null without a score. */
  rank: z.nullable(z.int()),
  ...named,
  /** The best try's, one under way included. In a match event, the number of wins. */
  score: scoreSchema,
  /** The best finished try, or the last game won. */
  run: z.nullable(z.string()),
  /** Tries begun, or games finished. */
  played: z.int(),
  draws: z.int(),
  /** The try or game under way. */
  room: z.nullable(z.string()),
  isResting: z.boolean(),
});
export type EventStanding = z.infer<typeof eventStanding>;

/** `finishing` is after the bell, while runs are still under way. */
const eventStatus = z.enum(['waiting', 'running', 'finishing', 'ended']);
export type EventStatus = z.infer<typeof eventStatus>;

const eventSummary = z.object({
  id: z.string(),
  title: z.string(),
  game: z.string(),
  mode: z.string(),
  options: z.record(z.string(), z.string()),
  kind: eventKind,
  ...eventTimes.shape,
  isHost: z.boolean(),
});
export type EventSummary = z.infer<typeof eventSummary>;

export const ownEvents = z.object({ events: z.array(eventSummary) });
export type OwnEvents = z.infer<typeof ownEvents>;

export const eventView = z.extend(eventSummary, {
  status: eventStatus,
  ...measure,
  level: z.nullable(z.string()),
  programs: z.boolean(),
  minutes: z.int(),
  /** Null in a match event, and where the host has set no limit. */
  tries: z.nullable(z.int()),
  isLocked: z.boolean(),
  /** How many take part, and how many of them are in a run. */
  total: z.int(),
  playing: z.int(),
  standings: z.array(eventStanding),
  /** The asking player's row. `triesLeft` is null in a match event. */
  you: z.nullable(z.extend(eventStanding, { triesLeft: z.nullable(z.int()) })),
  /** Those whom the host has removed. Anyone else sees at most themselves here. */
  removed: z.array(z.object(named)),
});
export type EventView = z.infer<typeof eventView>;
