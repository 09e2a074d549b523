import { z } from 'hoofbeat/rules';

/** The commits that buy the stage card's offers, in the order of the offers. */
export const BUYS = ['buy0', 'buy1', 'buy2'] as const;

/** A square to move to, or a choice on the stage card. */
export const commit = z.union([z.int().check(z.gte(0), z.lte(63)), z.enum(['begin', 'heal', ...BUYS])]);

export type Commit = z.infer<typeof commit>;
