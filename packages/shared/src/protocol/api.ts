import * as z from 'zod/mini';
import { resultSchema } from '../engine/log-schema.ts';

// The bodies and answers of the HTTP API. The server validates and documents with them; pages use their types.

const word = z.string().check(z.maxLength(64));
const options = z.record(word, word);

export const apiError = z.object({ code: z.string(), message: z.string() });
export type ApiError = z.infer<typeof apiError>;

const player = z.object({ id: z.string(), name: z.nullable(z.string()), tag: z.string() });
export type Player = z.infer<typeof player>;

export const newPlayer = z.object({ id: z.string(), token: z.string() });
export type NewPlayer = z.infer<typeof newPlayer>;

export const me = z.object({ player: z.nullable(player) });
export type Me = z.infer<typeof me>;

export const roomRequest = z.object({
  game: word,
  mode: word,
  options: z.optional(options),
  /** The level of the bots in a mode that is played against them. */
  level: z.optional(word),
});
export type RoomRequest = z.infer<typeof roomRequest>;

export const newRoom = z.object({ id: z.string() });
export type NewRoom = z.infer<typeof newRoom>;

export const roomSummary = z.object({
  game: z.string(),
  mode: z.string(),
  version: z.int(),
  status: z.enum(['waiting', 'playing', 'paused', 'ended']),
  timeMs: z.int(),
  scores: z.array(z.int()),
  scene: z.unknown(),
});
export type RoomSummary = z.infer<typeof roomSummary>;

/** A player who has a name may leave it out. */
export const scoreRequest = z.object({ run: word, name: z.optional(z.string()) });
export type ScoreRequest = z.infer<typeof scoreRequest>;

/** `rank` is that of the player's best run on the board, and `isBest` says whether this run is it. */
export const scoreAnswer = z.object({ rank: z.int(), best: z.int(), isBest: z.boolean() });
export type ScoreAnswer = z.infer<typeof scoreAnswer>;

const leaderboardEntry = z.object({
  rank: z.int(),
  player: z.string(),
  name: z.string(),
  tag: z.string(),
  score: z.int(),
  run: z.string(),
  badges: z.array(z.string()),
  endedAt: z.iso.datetime(),
});
export type LeaderboardEntry = z.infer<typeof leaderboardEntry>;

export const leaderboard = z.object({
  entries: z.array(leaderboardEntry),
  /** The asking player's row, wherever it stands. */
  own: z.nullable(leaderboardEntry),
  total: z.int(),
});
export type Leaderboard = z.infer<typeof leaderboard>;

export const runSummary = z.extend(resultSchema, {
  game: z.string(),
  mode: z.string(),
  version: z.int(),
  options,
  day: z.nullable(z.string()),
  seats: z.array(z.object({ player: z.nullable(player), bot: z.nullable(z.string()) })),
  ranked: z.boolean(),
  submitted: z.boolean(),
  endedAt: z.iso.datetime(),
});
export type RunSummary = z.infer<typeof runSummary>;

/** Tells apart players who share a name. */
export const tagOf = (playerId: string): string => playerId.slice(0, 4).toUpperCase();
