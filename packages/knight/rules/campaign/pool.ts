import { below, pick, type Random } from 'hoofbeat/rules';
import type { KnightId } from '../ids.ts';
import type { Catalog } from '../item.ts';
import { ITEM_IDS, type ItemId } from '../item-ids.ts';
import { KNIGHTS } from './knights.ts';

/** A family's part of a pool. Without `most`, the large damage family would be most of every build. */
const PARTS = { usual: { percent: 28, most: 4 }, favoured: { percent: 45, most: 6 } };

/** A run's part of the items. Each family gives its share, so that no run lacks one. */
export function rollPool(random: Random, catalog: Catalog, knight: KnightId): ItemId[] {
  const families = new Set(ITEM_IDS.map((id) => catalog[id].family));
  return [...families].flatMap((family) => {
    // The rarest items are the strongest, and have one ticket to the others' two.
    const tickets = ITEM_IDS.filter((id) => catalog[id].family === family).flatMap((id) =>
      catalog[id].weight === 1 ? [id] : [id, id],
    );
    const { percent, most } = PARTS[KNIGHTS[knight].families.includes(family) ? 'favoured' : 'usual'];
    const count = Math.min(most, Math.floor((tickets.length * percent + below(random, 200)) / 200));
    const drawn = new Set<ItemId>();
    while (drawn.size < count) drawn.add(pick(random, tickets) as ItemId);
    return [...drawn];
  });
}
