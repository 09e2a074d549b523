import { below, type Random } from 'hoofbeat/rules';
import type { KnightId } from '../ids.ts';
import type { Catalog, Family } from '../item.ts';
import { ITEM_IDS, type ItemId } from '../item-ids.ts';
import { KNIGHTS } from './knights.ts';

const POOL_PERCENT = { usual: 35, favoured: 50 };

/** A run's part of the items. Each family gives its share, so that no run lacks one. */
export function rollPool(random: Random, catalog: Catalog, knight: KnightId): ItemId[] {
  const families = new Set<Family>(ITEM_IDS.map((id) => catalog[id].family));
  return [...families].flatMap((family) => {
    const ids = ITEM_IDS.filter((id) => catalog[id].family === family);
    const percent = POOL_PERCENT[KNIGHTS[knight].families.includes(family) ? 'favoured' : 'usual'];
    const count = Math.floor((ids.length * percent + below(random, 100)) / 100);
    return Array.from({ length: count }).flatMap(() => ids.splice(below(random, ids.length), 1));
  });
}
