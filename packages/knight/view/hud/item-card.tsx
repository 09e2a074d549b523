import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ItemId } from '../../rules/item-ids.ts';
import type { Scene } from '../../rules/scene.ts';
import { cardText, itemName, itemText, phrasesOf } from './cards.ts';
import { Icon } from './icon.tsx';
import './item-card.css';

/** An item's name and text. A keyword opens its glossary entry below, whose own keywords lead on. */
export function ItemCard({ id, scene }: { id: ItemId; scene?: Scene }): VNode {
  const [opened, setOpened] = useState<{ id: ItemId; keyword: string }>();
  const open = opened?.id === id ? opened.keyword : undefined;
  const linked = (text: string): ComponentChildren =>
    phrasesOf(text).map(({ words, keyword }) =>
      keyword ? (
        <button
          type="button"
          class="keyword"
          aria-expanded={keyword === open}
          onClick={() => setOpened(keyword === open ? undefined : { id, keyword })}
        >
          {words}
        </button>
      ) : (
        words
      ),
    );
  return (
    <article class="item-card">
      <Icon name={id} />
      <h2>{itemName(id)}</h2>
      <p>{linked(itemText(id, scene))}</p>
      <div aria-live="polite">
        {open && (
          <p class="item-glossary">
            <b>{cardText(`glossary.${open}.name`)}</b> {linked(cardText(`glossary.${open}.text`))}
          </p>
        )}
      </div>
    </article>
  );
}
