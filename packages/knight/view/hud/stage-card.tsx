import { t, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BUYS, type Commit } from '../../rules/commit.ts';
import type { KnightFeed } from '../view.ts';
import { itemName } from './cards.ts';
import { Hearts } from './hud.tsx';
import { Icon } from './icon.tsx';
import { ItemCard } from './item-card.tsx';

/** The shop between two stages of the campaign. Spectators see it too, without its buttons working. */
export function StageCard({ feed }: { feed: KnightFeed }): VNode | null {
  const { card, campaign } = useScene(feed, ({ card, campaign }) => ({ card, campaign }));
  const begin = useRef<HTMLButtonElement>(null);
  // It takes no input while it fades in, so that a press meant for the last pawn buys nothing.
  const [openStage, setOpenStage] = useState<number>();
  const isOpen = card !== null && card.stage === openStage;
  const { input } = feed.source;
  const canAct = isOpen && input !== undefined;
  useEffect(() => {
    if (canAct) begin.current?.focus({ preventScroll: true });
  }, [canAct, card?.offers.length, card?.canHeal]);
  if (!card || !campaign) return null;

  const purchase = (commit: Commit | undefined, name: string, price: number, allowed: boolean): VNode => (
    <button
      type="button"
      class="button"
      disabled={!allowed || !input}
      aria-label={t('knight:card.buy', { name, price })}
      onClick={() => commit && input?.commit(commit)}
    >
      {commit === 'heal' && (
        <>
          <Icon name="heart" />
          {name}
        </>
      )}
      <Icon name="coin" />
      {price}
    </button>
  );
  return (
    <section
      class={input ? 'veil board-card stage-card' : 'veil stage-card'}
      inert={!isOpen}
      onAnimationEnd={() => setOpenStage(card.stage)}
    >
      <h2>{t('knight:card.title', { stage: card.stage, stages: campaign.stages })}</h2>
      <header>
        <p>
          {t(card.offers.length > 0 ? 'knight:card.offer' : 'knight:card.bought', { gold: campaign.gold })}
        </p>
        <Hearts feed={feed} />
      </header>
      <div class="offers">
        {card.offers.map(({ item, price, affordable }, index) => (
          <div key={item} class="offer">
            <ItemCard id={item} />
            {purchase(BUYS[index], itemName(item), price, affordable)}
          </div>
        ))}
      </div>
      <footer>
        {purchase('heal', t('knight:card.heal'), card.healPrice, card.canHeal)}
        <button
          ref={begin}
          type="button"
          class="button primary"
          disabled={!input}
          onClick={() => input?.commit('begin')}
        >
          {t('knight:card.begin', { stage: card.stage + 1 })}
        </button>
      </footer>
    </section>
  );
}
