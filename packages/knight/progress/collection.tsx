import { isMet, type Progress } from 'hoofbeat/rules';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GOALS } from '../goals.ts';
import { BOSS_IDS, KNIGHT_IDS, RANK_IDS } from '../rules/ids.ts';
import { ITEM_IDS, type ItemId } from '../rules/item-ids.ts';
import { enemyName, itemName, knightName, rankName } from '../view/hud/cards.ts';
import { Icon } from '../view/hud/icon.tsx';
import { ItemCard } from '../view/hud/item-card.tsx';
import { Portrait } from '../view/hud/portrait.tsx';
import { text } from './texts.ts';
import './collection.css';

type Discovery = 'unknown' | 'known' | 'won';

const discoveryOf = (isKnown: unknown, hasWon: unknown): Discovery =>
  hasWon ? 'won' : isKnown ? 'known' : 'unknown';

export function Collection({ progress }: { progress: Progress }): VNode {
  const wonRank = progress.rank?.best ?? 0;
  return (
    <div class="knight-collection">
      <Group name="knights">
        {KNIGHT_IDS.map((id) => {
          const best = progress[`rank:knight:${id}`]?.best;
          const goal = GOALS[id];
          const isOpen = !goal || isMet(goal, progress);
          return (
            <Figure
              key={id}
              name={knightName(id)}
              discovery={discoveryOf(isOpen, best)}
              icon={<Portrait id={id} />}
            >
              {best ? text('wonAt', { rank: rankName(best) }) : text(isOpen ? 'noWin' : 'locked')}
            </Figure>
          );
        })}
      </Group>
      <Group name="bosses">
        {BOSS_IDS.map((id) => {
          const [met, beaten] = ['met', 'beat'].map((feat) => progress[`${feat}:${id}`]?.total ?? 0);
          return (
            <Figure
              key={id}
              name={enemyName(id)}
              discovery={discoveryOf(met, beaten)}
              icon={<Portrait id={id} />}
            >
              {met ? text('beaten', { beaten, met }) : text('notMet')}
            </Figure>
          );
        })}
      </Group>
      <Group name="ranks">
        {RANK_IDS.map(Number).map((rank) => {
          const discovery = discoveryOf(rank === wonRank + 1, rank <= wonRank);
          return (
            <Figure key={rank} name={rankName(rank)} discovery={discovery}>
              {text({ won: 'won', known: 'noWin', unknown: 'locked' }[discovery])}
            </Figure>
          );
        })}
      </Group>
      <Items progress={progress} />
    </div>
  );
}

const Group = ({ name, children }: { name: string; children: ComponentChildren }): VNode => (
  <div class="card" data-group={name}>
    <h3>{text(name)}</h3>
    <ul class="knight-figures">{children}</ul>
  </div>
);

const Figure = (props: { name: string; discovery: Discovery; icon?: VNode; children: string }): VNode => (
  <li data-discovery={props.discovery}>
    {props.icon}
    <b>{props.name}</b>
    <small>{props.children}</small>
  </li>
);

function Items({ progress }: { progress: Progress }): VNode {
  const [shown, setShown] = useState<ItemId>();
  const countsOf = (id: ItemId) => ({
    runs: progress[id]?.total ?? 0,
    wins: progress[`won:${id}`]?.total ?? 0,
  });
  const [found, won] = ['', 'won:'].map((prefix) => ITEM_IDS.filter((id) => progress[prefix + id]).length);
  return (
    <div class="card" data-group="items">
      <h3>{text('items')}</h3>
      <p class="muted">{text('itemCounts', { found, won, all: ITEM_IDS.length })}</p>
      <ul class="knight-items">
        {ITEM_IDS.map((id) => {
          const { runs, wins } = countsOf(id);
          const label = `${itemName(id)}. ${text('itemRuns', { runs, wins })}`;
          return (
            <li key={id} data-discovery={discoveryOf(runs, wins)} aria-hidden={runs === 0}>
              {runs > 0 ? (
                <button
                  type="button"
                  aria-label={label}
                  title={label}
                  aria-pressed={id === shown}
                  onClick={() => setShown(id === shown ? undefined : id)}
                >
                  <Icon name={id} />
                </button>
              ) : (
                <Icon name={id} />
              )}
            </li>
          );
        })}
      </ul>
      <div class="knight-shown-item" aria-live="polite">
        {shown && <ItemCard id={shown} />}
        {shown && <p class="muted">{text('itemRuns', countsOf(shown))}</p>}
      </div>
    </div>
  );
}
