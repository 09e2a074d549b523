import { t } from 'hoofbeat/view';
import type { VNode } from 'preact';
import type { ItemId } from '../../rules/item-ids.ts';
import type { Scene } from '../../rules/scene.ts';
import { columnOf } from '../../rules/squares.ts';
import { offersChoices } from '../first-version.ts';
import { itemName, itemText, plainText } from './cards.ts';
import { Icon } from './icon.tsx';

/** The items of which the player may take one, from the left. */
export function choiceIn(scene: Scene): ItemId[] {
  if (!offersChoices(scene) || scene.phase !== 'playing') return [];
  return scene.pieces
    .filter(({ kind }) => kind === 'drop')
    .sort((a, b) => columnOf(a.square) - columnOf(b.square))
    .flatMap(({ item }) => item ?? []);
}

/** In Latin letters, of which a Japanese character is as wide as two. */
const widthOf = (text: string): number => text.length + (text.match(/[\u3000-\uffff]/g)?.length ?? 0);

/** Their cards, to be read while the clock runs. */
export function Choice({ items }: { items: ItemId[] }): VNode {
  const texts = items.map((id) => plainText(itemText(id)));
  return (
    <section class="knight-choice" style={{ '--letters': widthOf(texts.join('')) }}>
      <header>{t('knight:choice')}</header>
      <ul>
        {items.map((id, index) => (
          <li key={id}>
            <Icon name={id} />
            <span>
              <strong>{itemName(id)}</strong> {texts[index]}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
