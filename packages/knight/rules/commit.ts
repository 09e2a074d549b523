import { z } from 'hoofbeat/rules';
import { ITEM_IDS, type ItemId } from './item-ids.ts';

/** The commits that buy the stage card's offers, in the order of the offers. */
export const BUYS = ['buy0', 'buy1', 'buy2'] as const;

export const sale = (id: ItemId) => `sell:${id}` as const;

/** A square to move to, or a choice on the stage card. */
export const commit = z.union([
  z.int().check(z.gte(0), z.lte(63)),
  z.enum(['begin', 'heal', 'reroll', 'retire', ...BUYS, ...ITEM_IDS.map(sale)]),
]);

export type Commit = z.infer<typeof commit>;
