import * as z from 'zod/mini';
import { scoreSchema } from '../engine/log-schema.ts';
import { measure } from './api.ts';
import { answeredChallenge } from './challenges.ts';

/** A player's day with the dailies. */
export const today = z.object({
  day: z.iso.date(),
  nextDealInMs: z.int(),
  /** Days in a row with a daily, up to today or else yesterday. Null for one who has never finished a daily. */
  streak: z.nullable(z.object({ days: z.int(), hasToday: z.boolean() })),
  /** Today's first tries that have ended, the earliest first. */
  firstTries: z.array(
    z.object({
      game: z.string(),
      mode: z.string(),
      options: z.record(z.string(), z.string()),
      ...measure,
      run: z.string(),
      score: scoreSchema,
    }),
  ),
  /** Of the player's challenges, those that were answered last. */
  challenges: z.array(answeredChallenge),
});
export type Today = z.infer<typeof today>;
