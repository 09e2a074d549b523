import * as z from 'zod/mini';

// The answers of the routes about tries.

const contestKind = z.enum(['daily', 'challenge', 'event']);
export type ContestKind = z.infer<typeof contestKind>;

const ownTry = z.object({
  kind: contestKind,
  /** The id of the challenge or event, or a daily's day and board. */
  contest: z.string(),
  /** From 1 to `allowed`. */
  number: z.int(),
  allowed: z.int(),
});
export type OwnTry = z.infer<typeof ownTry>;

export const ownTries = z.object({ tries: z.array(ownTry) });
export type OwnTries = z.infer<typeof ownTries>;
