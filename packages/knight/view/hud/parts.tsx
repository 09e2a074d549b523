import { t, useScene, useValue } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { ITEM_IDS, type ItemId } from '../../rules/item-ids.ts';
import { HOP_KEYS } from '../aim.ts';
import { keyboardLayout, letterOf } from '../key-letters.ts';
import type { KnightFeed } from '../view.ts';
import { itemName } from './cards.ts';
import { Icon } from './icon.tsx';
import { ItemCard } from './item-card.tsx';

export function Paused({ feed }: { feed: KnightFeed }): VNode | null {
  const ids = useScene(feed, ({ items }) => items.map(({ id }) => id));
  if (ids.length === 0) return null;
  return (
    <div class="paused-build">
      {ids.map((id) => (
        <ItemCard key={id} id={id} />
      ))}
    </div>
  );
}

/** A run of older rules may name an item that is gone, which is left out. */
export function Badges({ badges }: { badges: string[] }): VNode {
  const ids = badges.filter((badge): badge is ItemId => ITEM_IDS.includes(badge as ItemId));
  return (
    <span class="badges">
      {ids.map((id) => (
        <span key={id} role="img" aria-label={itemName(id)} title={itemName(id)}>
          <Icon name={id} />
        </span>
      ))}
    </span>
  );
}

export function Help(): VNode {
  useValue(keyboardLayout);
  const keys = (codes: string[]): VNode[] => codes.map((code) => <kbd key={code}>{letterOf(code)}</kbd>);
  return (
    <>
      <p>{t('knight:help.goal')}</p>
      <dl class="knight-keys">
        <dt>{keys(HOP_KEYS.slice(0, 4))}</dt>
        <dd>{t('knight:help.up')}</dd>
        <dt>{keys(HOP_KEYS.slice(4))}</dt>
        <dd>{t('knight:help.down')}</dd>
        <dt>
          <kbd>{t('knight:help.arrows')}</kbd>
          <kbd>{t('knight:help.enter')}</kbd>
        </dt>
        <dd>{t('knight:help.aim')}</dd>
        <dt>{keys(['KeyM'])}</dt>
        <dd>{t('knight:help.mark')}</dd>
      </dl>
    </>
  );
}
