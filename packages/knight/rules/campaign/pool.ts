import { below, pick, type Random } from 'hoofbeat/rules';
import type { KnightId } from '../ids.ts';
import type { Catalog, Family } from '../item.ts';
import { ITEM_IDS, type ItemId } from '../item-ids.ts';
import { KNIGHTS } from './knights.ts';

const POOL_PERCENT = { usual: 30, favoured: 42 };
/** The rarest items are the strongest, and only 1 in this many draws of one counts. */
const RARE_ODDS = 2;

/** A run's part of the items. Each family gives its share, so that no run lacks one. */
export function rollPool(random: Random, catalog: Catalog, knight: KnightId): ItemId[] {
  const families = new Set<Family>(ITEM_IDS.map((id) => catalog[id].family));
  return [...families].flatMap((family) => {
    const ids = ITEM_IDS.filter((id) => catalog[id].family === family);
    const percent = POOL_PERCENT[KNIGHTS[knight].families.includes(family) ? 'favoured' : 'usual'];
    const count = Math.floor((ids.length * percent + below(random, 100)) / 100);
    const drawn = new Set<ItemId>();
    while (drawn.size < count) {
      const id = pick(random, ids);
      if (id && (catalog[id].weight > 1 || below(random, RARE_ODDS) === 0)) drawn.add(id);
    }
    return [...drawn];
  });
}
