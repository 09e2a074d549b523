import type { Catalog, Definition, Family, Item, Tag } from '../rules/item.ts';
import type { ItemId } from '../rules/item-ids.ts';
import { TUNING } from '../rules/tuning.ts';
import { combo } from './combo.ts';
import { damage } from './damage.ts';
import { force } from './force.ts';
import { fortune } from './fortune.ts';
import { guard } from './guard.ts';
import { life } from './life.ts';
import { overkill } from './overkill.ts';
import { spread } from './spread.ts';
import { strike } from './strike.ts';
import { summons } from './summons.ts';
import { tempo } from './tempo.ts';
import { trail } from './trail.ts';
import { trigger } from './trigger.ts';

/** The tags that follow from a definition. A chance that Luck cannot better is not tagged. */
function impliedTags({ counter, odds = 0 }: Definition): Tag[] {
  const tags: Tag[] = odds > TUNING.bestOdds ? ['chance'] : [];
  if (counter) tags.push(counter.unit === 'beats' ? 'beat-counter' : 'capture-counter');
  return tags;
}

function inFamily<Id extends ItemId>(family: Family, definitions: Record<Id, Definition>): Record<Id, Item> {
  const items = Object.entries<Definition>(definitions).map(([id, definition]) => [
    id,
    { family, ...definition, tags: [...definition.tags, ...impliedTags(definition)] },
  ]);
  return Object.fromEntries(items);
}

/** Gives all items the same keys in the same order. A look-up among objects of many shapes is several times slower. */
function inOneShape(catalog: Catalog): Catalog {
  const keys = new Set(Object.values(catalog).flatMap(Object.keys));
  const items = Object.entries(catalog).map(([id, item]) => [
    id,
    Object.fromEntries([...keys].map((key) => [key, item[key as keyof Item]])),
  ]);
  return Object.fromEntries(items);
}

export const ITEMS = inOneShape({
  ...inFamily('life', life),
  ...inFamily('spread', spread),
  ...inFamily('summons', summons),
  ...inFamily('tempo', tempo),
  ...inFamily('fortune', fortune),
  ...inFamily('damage', damage),
  ...inFamily('strike', strike),
  ...inFamily('guard', guard),
  ...inFamily('force', force),
  ...inFamily('trigger', trigger),
  ...inFamily('overkill', overkill),
  ...inFamily('trail', trail),
  ...inFamily('combo', combo),
});

/** The values that an item's card may quote. */
export function cardNumbers(id: ItemId): Record<string, number> {
  const { numbers, stats, counter, odds } = ITEMS[id];
  return { ...numbers, ...stats, ...(counter && { every: counter.every }), ...(odds && { odds }) };
}
