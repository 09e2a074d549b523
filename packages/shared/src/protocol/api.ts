import * as z from 'zod/mini';
import { resultSchema, scoreSchema } from '../engine/log-schema.ts';

// The bodies and answers of the HTTP API. The server validates and documents with them; pages use their types.

const word = z.string().check(z.maxLength(64));
const options = z.record(word, word);

const flag = z.optional(z.literal(true));
/** How scores and lengths are to be read. Each is left out unless it holds. */
export const measure = { lowestWins: flag, scoreIsTime: flag, untimed: flag };

export const apiError = z.object({ code: z.string(), message: z.string() });
export type ApiError = z.infer<typeof apiError>;

/** Marks a program's player, wherever one is shown. It is left out for a person. */
export const playerKind = { program: flag };

export const player = z.object({
  id: z.string(),
  name: z.nullable(z.string()),
  tag: z.string(),
  ...playerKind,
});
export type Player = z.infer<typeof player>;
export type PlayerKind = Pick<Player, 'program'>;

/** To spread into whatever shows a player. */
export const kindOf = (player: { program?: boolean | number | null } | null | undefined): PlayerKind =>
  player?.program ? { program: true } : {};

export const isSameKind = (a: PlayerKind, b: PlayerKind): boolean => a.program === b.program;

/** A program's player is one for good. */
export const playerRequest = z.nullish(z.object({ program: z.optional(z.boolean()) }));

export const newPlayer = z.object({ id: z.string(), token: z.string(), ...playerKind });
export type NewPlayer = z.infer<typeof newPlayer>;

export const me = z.object({ player: z.nullable(player), banned: z.boolean(), hasRecoveryCode: z.boolean() });
export type Me = z.infer<typeof me>;

export const roomRequest = z.strictObject({
  game: word,
  mode: word,
  options: z.optional(options),
  /** The level of the bots in a mode that is played against them. */
  level: z.optional(word),
  /** Plays the deal of this challenge, with its options. */
  challenge: z.optional(word),
  /** The code of a score event, for a try in it. */
  event: z.optional(word),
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
  scores: z.array(scoreSchema),
  scene: z.unknown(),
});
export type RoomSummary = z.infer<typeof roomSummary>;

/** A player who has a name may leave it out. */
export const scoreRequest = z.strictObject({ run: word, name: z.optional(z.string()) });
export type ScoreRequest = z.infer<typeof scoreRequest>;

/** A UTC day, a week from Monday, or all time. */
export const timeWindow = z.enum(['day', 'week', 'all']);
export type TimeWindow = z.infer<typeof timeWindow>;

/** Of the player's best run in the mode's usual window: a daily's day, or else all time. */
export const scoreAnswer = z.object({
  rank: z.int(),
  best: z.int(),
  /** Whether this run is that best. */
  isBest: z.boolean(),
  /** The player's rank in each window that holds this run. */
  ranks: z.record(timeWindow, z.int()),
});
export type ScoreAnswer = z.infer<typeof scoreAnswer>;

const ranking = z.enum(['score', 'rating']);

/** On a board of ratings, `score` is the rating and `run` the game that gave it. */
const scored = { score: z.int(), run: z.string(), endedAt: z.iso.datetime() };

const leaderboardEntry = z.object({
  rank: z.int(),
  player: z.string(),
  name: z.string(),
  tag: z.string(),
  ...playerKind,
  ...scored,
  badges: z.array(z.string()),
  provisional: z.boolean(),
});
export type LeaderboardEntry = z.infer<typeof leaderboardEntry>;

export const leaderboard = z.object({
  entries: z.array(leaderboardEntry),
  /** The asking player's row, wherever it stands. */
  own: z.nullable(leaderboardEntry),
  /** That row's score. A guest has it too, before a name puts their row on the board. */
  ownBest: z.nullable(z.int()),
  /** That row with its neighbours on both sides. */
  around: z.array(leaderboardEntry),
  total: z.int(),
  ranking,
  ...measure,
  window: timeWindow,
  /** Set on a daily's board of first tries. */
  tries: z.optional(z.literal('first')),
  /** The day that the window holds. */
  day: z.iso.date(),
  version: z.int(),
  /** Today's rules, then each older version that has scores. */
  versions: z.array(z.int()),
});
export type Leaderboard = z.infer<typeof leaderboard>;

/** The days on which a board was played, latest first. */
export const pastDays = z.object({
  days: z.array(z.object({ day: z.iso.date(), total: z.int(), winner: leaderboardEntry })),
  hasMore: z.boolean(),
});
export type PastDays = z.infer<typeof pastDays>;

const runKind = { game: z.string(), mode: z.string(), version: z.int(), options, ...measure };

const ratingChange = z.object({ before: z.int(), after: z.int(), provisional: z.boolean() });
export type RatingChange = z.infer<typeof ratingChange>;

/** What a run counts for: a score, ratings, only its players' records, only a challenge or event, or nothing. */
const countsAs = z.enum(['scored', 'rated', 'unranked', 'contest', 'practice', 'called-off']);
export type CountsAs = z.infer<typeof countsAs>;

export const runSummary = z.extend(resultSchema, {
  id: z.string(),
  ...runKind,
  day: z.nullable(z.string()),
  /** A seat with neither a player nor a bot was a player's who has deleted their data. */
  seats: z.array(
    z.object({ player: z.nullable(player), bot: z.nullable(z.string()), rating: z.nullable(ratingChange) }),
  ),
  countsAs,
  /** Whether it is scored or rated. */
  ranked: z.boolean(),
  /** Whether its score is filed under a name. */
  submitted: z.boolean(),
  endedAt: z.iso.datetime(),
});
export type RunSummary = z.infer<typeof runSummary>;

/** Where a player stands on one board, over all time. */
const profileStanding = z.object({
  ...runKind,
  ...scored,
  rank: z.int(),
  total: z.int(),
  /** False for a guest's best, whose rank and total are those that a name would give. */
  isListed: z.boolean(),
  provisional: z.boolean(),
  /** Their latest scores or ratings there, oldest first. */
  progress: z.array(z.object(scored)),
});
export type ProfileStanding = z.infer<typeof profileStanding>;

/** By feat, its sum over a player's runs and its most in one run. */
export const progress = z.record(z.string(), z.object({ total: z.number(), best: z.int() }));

export const profile = z.extend(player, {
  joinedAt: z.iso.datetime(),
  bests: z.array(profileStanding),
  ratings: z.array(profileStanding),
  botRecords: z.array(
    z.object({
      game: z.string(),
      mode: z.string(),
      level: z.string(),
      won: z.int(),
      drawn: z.int(),
      lost: z.int(),
    }),
  ),
  /** By game. */
  progress: z.record(z.string(), progress),
  /** One page of their runs, latest first. */
  runs: z.array(runSummary),
  totalRuns: z.int(),
});
export type Profile = z.infer<typeof profile>;

export const nameRequest = z.strictObject({ name: z.string() });

export const recoveryCode = z.object({ code: z.string() });
export type RecoveryCode = z.infer<typeof recoveryCode>;

/** `merge` says what becomes of the device's player: taken in by the code's player, or left as they are. */
export const recoveryRequest = z.strictObject({ code: z.string(), merge: z.optional(z.boolean()) });
export type RecoveryRequest = z.infer<typeof recoveryRequest>;

/** Tells apart players who share a name. */
export const tagOf = (playerId: string): string => playerId.slice(0, 4).toUpperCase();
