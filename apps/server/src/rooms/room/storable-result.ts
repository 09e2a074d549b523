import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { resultSchema } from '@hoofbeat/shared/engine/log-schema.ts';
import * as z from 'zod/mini';

/** Throws for a result that would spoil a board, or make a replay that cannot be read. */
export function requireStorable(result: Result, seats: number): void {
  const { scores, places } = result;
  const fits = scores.every((score) => score === null || (score | 0) === score);
  if (fits && scores.length === seats && places.length === seats && z.validate(resultSchema, result)) return;
  throw new Error(
    `The rules ended with ${JSON.stringify(result)}. Each of ${seats} seats needs a place, and a score that is a whole number of 32 bits or null.`,
  );
}
