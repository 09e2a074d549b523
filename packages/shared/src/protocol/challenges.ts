import * as z from 'zod/mini';
import { scoreSchema } from '../engine/log-schema.ts';
import { measure, player } from './api.ts';

// The bodies and answers of the routes about challenges.

export const challengeRequest = z.strictObject({ run: z.string().check(z.maxLength(64)) });

/** How an answer compares with the run that it answers. */
const verdict = z.enum(['won', 'lost', 'drawn']);
export type ChallengeVerdict = z.infer<typeof verdict>;

const answer = z.object({ player, run: z.string(), score: scoreSchema, verdict });
export type Answer = z.infer<typeof answer>;

export const challenge = z.object({
  id: z.string(),
  game: z.string(),
  mode: z.string(),
  version: z.int(),
  options: z.record(z.string(), z.string()),
  day: z.nullable(z.iso.date()),
  ...measure,
  /** Whether its deal is today's daily, so that an answer is a run of that daily too. */
  isTodaysDaily: z.boolean(),
  /** Who made it, with which run. */
  player,
  run: z.string(),
  score: z.int(),
  /** The points of each tenth of that run. Empty where scores are times, or the lowest wins. */
  gains: z.array(z.int()),
  /** Each player's first run, once it has ended. The best comes first. */
  answers: z.array(answer),
  /** The asking player's part in it. One who is `playing` has begun their answer. */
  you: z.nullable(z.object({ id: z.string(), role: z.enum(['maker', 'invited', 'playing', 'answered']) })),
});
export type Challenge = z.infer<typeof challenge>;

/** One of a player's own challenges, with its latest answer. */
export const answeredChallenge = z.object({ id: z.string(), game: z.string(), player, verdict });
export type AnsweredChallenge = z.infer<typeof answeredChallenge>;
