import { t } from 'hoofbeat/view';
import type { VNode } from 'preact';
import type { ItemId } from '../../../rules/item-ids.ts';
import { itemName } from '../cards.ts';
import { Icon } from '../icon.tsx';

interface OwnedProps {
  ids: ItemId[];
  slots: number;
  chosen: ItemId | undefined;
  choose(id: ItemId | undefined): void;
}

/** The slots, filled and free, and any items that have none. Pressing an item offers it for sale. */
export function Owned({ ids, slots, chosen, choose }: OwnedProps): VNode {
  const cells = Array.from({ length: Math.max(slots, ids.length) }, (_, cell) => ids[cell]);
  return (
    <ul
      class="shop-owned"
      aria-label={t('knight:card.owned', { owned: ids.length, slots })}
      style={{ '--cells': cells.length, '--half': Math.ceil(cells.length / 2) }}
    >
      {cells.map((id, cell) => (
        <li key={id ?? cell} data-excess={cell >= slots} aria-hidden={!id}>
          {id && (
            <button
              type="button"
              class="slot"
              aria-label={itemName(id)}
              aria-pressed={id === chosen}
              onClick={() => choose(id === chosen ? undefined : id)}
            >
              <Icon name={id} />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
