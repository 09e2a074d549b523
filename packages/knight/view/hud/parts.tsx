import { type Hints, t, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { BOSS_IDS, KNIGHT_IDS } from '../../rules/ids.ts';
import { ITEM_IDS } from '../../rules/item-ids.ts';
import { AIMS, HOPS } from '../actions.ts';
import type { KnightFeed } from '../view.ts';
import { enemyName, itemName, knightName } from './cards.ts';
import { choiceIn } from './choice.tsx';
import { Icon } from './icon.tsx';
import { ItemCard } from './item-card.tsx';
import { Portrait } from './portrait.tsx';

export function Paused({ feed }: { feed: KnightFeed }): VNode | null {
  // A drop's choices come first, for one who has paused to read them.
  const ids = useScene(feed, (scene) => [...choiceIn(scene), ...scene.items.map(({ id }) => id)]);
  if (ids.length === 0) return null;
  return (
    <div class="paused-build">
      {ids.map((id) => (
        <ItemCard key={id} id={id} scene={feed.frame.scene} />
      ))}
    </div>
  );
}

/** A run of older rules may name something that is gone, which is left out. */
export function Badges({ badges }: { badges: string[] }): VNode {
  return <span class="badges">{badges.map(badgeOf)}</span>;
}

function badgeOf(badge: string): VNode | undefined {
  const picture = (name: string, icon: VNode): VNode => (
    <span key={badge} role="img" aria-label={name} title={name}>
      {icon}
    </span>
  );
  const knight = KNIGHT_IDS.find((id) => badge === `knight:${id}`);
  if (knight) return picture(knightName(knight), <Portrait id={knight} />);
  const boss = BOSS_IDS.find((id) => badge === `boss:${id}`);
  if (boss) return picture(t('knight:banners.beaten', { name: enemyName(boss) }), <Portrait id={boss} />);
  const item = ITEM_IDS.find((id) => badge === id);
  return item && picture(itemName(item), <Icon name={item} />);
}

export function Help({ mode, hints: { names, usesGamepad } }: { mode: string; hints: Hints }): VNode {
  const keysOf = (...actions: string[]): string[] => actions.flatMap((action) => names[action]?.[0] ?? []);
  const rows: [label: string, keys: string[]][] = [
    ['up', keysOf(...HOPS.slice(0, 4))],
    ['down', keysOf(...HOPS.slice(4))],
    ['aim', usesGamepad ? [t('knight:help.stick'), t('knight:help.pad')] : keysOf(...Object.keys(AIMS))],
    ['confirm', keysOf('confirm')],
    // Only a lone run keeps marks.
    ['mark', mode === 'versus' ? [] : keysOf('mark')],
  ];
  return (
    <>
      <p>{t('knight:help.goal')}</p>
      <dl class="knight-keys" data-gamepad={usesGamepad}>
        {rows.flatMap(([label, keys]) =>
          keys.length === 0
            ? []
            : [
                <dt key={`${label} keys`}>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>,
                <dd key={label}>{t(`knight:help.${label}`)}</dd>,
              ],
        )}
      </dl>
    </>
  );
}
