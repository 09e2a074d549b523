import { t, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BUYS, type Commit, sale } from '../../../rules/commit.ts';
import type { ItemId } from '../../../rules/item-ids.ts';
import type { Scene, SceneCard, StagePreview } from '../../../rules/scene.ts';
import { firstVersionOf } from '../../first-version.ts';
import type { KnightFeed } from '../../view.ts';
import { enemyName, enemyText, itemName } from '../cards.ts';
import { Hearts } from '../hearts.tsx';
import { Icon } from '../icon.tsx';
import { ItemCard } from '../item-card.tsx';
import { Portrait } from '../portrait.tsx';
import { Deal } from './deal.tsx';
import { pressKey } from './keys.ts';
import { Owned } from './owned.tsx';
import './shop.css';

/** The card between two stages of the campaign. Spectators see it too, without its buttons working. */
export function Shop({ feed }: { feed: KnightFeed }): VNode | null {
  const { card, campaign } = useScene(feed, ({ card, campaign }) => ({ card, campaign }));
  // It takes no input while it fades in, so that a press meant for the last pawn buys nothing.
  const [isOpen, setOpen] = useState(false);
  const [chosen, choose] = useState<ItemId>();
  const section = useRef<HTMLElement>(null);
  const { input } = feed.source;
  // The keys are heard inside the card, so the focus comes back to it when a click or a sale has taken it away.
  useEffect(() => {
    if (isOpen && input && document.activeElement === document.body) focusOn('.primary');
  });
  useEffect(() => {
    if (isOpen && input) focusOn('.primary');
  }, [isOpen]);
  if (!card || !campaign) return null;

  function focusOn(selector: string): void {
    section.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
  const { scene } = feed.frame;
  const isFirstVersion = firstVersionOf(scene) !== undefined;
  const isVictory = campaign.won && card.stage === campaign.stages;
  const selling = card.sales.find(({ item }) => item === chosen);
  const act = (commit: Commit | undefined, isAllowed = true) =>
    input && commit && isAllowed
      ? (): void => {
          choose(undefined);
          input.commit(commit);
        }
      : undefined;
  const begin = act('begin', card.excess === 0);
  return (
    <section
      ref={section}
      class={input ? 'veil board-card stage-card' : 'veil stage-card'}
      data-victory={isVictory}
      inert={!isOpen}
      tabIndex={-1}
      aria-labelledby="stage-card-title"
      onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setOpen(true)}
      onKeyDown={(event) =>
        event.code === 'Escape' ? choose(undefined) : pressKey(event, event.currentTarget)
      }
    >
      {isVictory && (
        <div class="shop-victor">
          <Icon name="crown" />
          <Portrait id={campaign.knight} />
        </div>
      )}
      <header>
        <h2 id="stage-card-title">
          {t(`knight:card.${isVictory ? 'victory' : campaign.won ? 'beyond' : 'title'}`, {
            stage: card.stage,
            stages: campaign.stages,
          })}
        </h2>
        <Hearts feed={feed} />
        <b
          key={campaign.gold}
          class="shop-gold"
          role="img"
          aria-label={t('knight:hud.gold', { gold: campaign.gold })}
        >
          <Icon name="coin" />
          {campaign.gold}
        </b>
      </header>
      <p class="shop-hint" role="status" data-urgent={card.excess > 0 && !card.canRetire}>
        {t(`knight:card.hints.${hintOf(scene, card)}`, { excess: card.excess, slots: campaign.slots })}
      </p>
      <div class="shop-counter">
        <div class="offers" inert={selling !== undefined}>
          {card.offers.map(({ item, price, affordable, sold }, index) => (
            <div key={item} class="offer" data-sold={sold}>
              <ItemCard id={item} scene={scene} />
              <Deal
                name={
                  sold
                    ? t('knight:card.bought', { name: itemName(item) })
                    : t('knight:card.buy', { name: itemName(item), price })
                }
                price={sold ? undefined : price}
                digit={index + 1}
                onPress={act(BUYS[index], affordable)}
              >
                {sold && '✓'}
              </Deal>
            </div>
          ))}
        </div>
        {selling && (
          <div class="shop-sale">
            <ItemCard id={selling.item} />
            <button type="button" class="button" onClick={() => choose(undefined)}>
              {t('knight:card.keep')}
            </button>
            <Deal
              name={t('knight:card.sellFor', { name: itemName(selling.item), price: selling.price })}
              price={selling.price}
              onPress={act(sale(selling.item))}
            >
              {t('knight:card.sell')}
            </Deal>
          </div>
        )}
      </div>
      {!isFirstVersion && (
        <Owned
          ids={card.sales.map(({ item }) => item)}
          slots={campaign.slots}
          chosen={selling?.item}
          choose={choose}
        />
      )}
      <Preview {...card.next} />
      <footer>
        {!isFirstVersion && (
          <Deal
            name={t('knight:card.buy', { name: t('knight:card.reroll'), price: card.rerollPrice })}
            price={card.rerollPrice}
            digit={4}
            onPress={act('reroll', card.canReroll)}
          >
            {t('knight:card.reroll')}
          </Deal>
        )}
        <Deal
          name={t('knight:card.buy', { name: t('knight:card.heal'), price: card.healPrice })}
          price={card.healPrice}
          digit={5}
          onPress={act('heal', card.canHeal)}
        >
          {t('knight:card.heal')}
        </Deal>
        {card.canRetire && (
          <button type="button" class="button shop-retire" aria-disabled={!input} onClick={act('retire')}>
            {t('knight:card.retire')}
          </button>
        )}
        <button type="button" class="button primary" aria-disabled={!begin} onClick={begin}>
          {t(campaign.won ? 'knight:card.goOn' : 'knight:card.begin', { stage: card.stage + 1 })}
        </button>
      </footer>
    </section>
  );
}

function hintOf(scene: Scene, { excess, canRetire, offers }: SceneCard): string {
  if (firstVersionOf(scene)) return offers.length > 0 ? 'onlyOne' : 'done';
  if (canRetire) return excess > 0 ? 'wonExcess' : 'won';
  return excess > 0 ? 'excess' : 'spend';
}

/** What the next stage brings. */
function Preview({ newEnemy, boss }: StagePreview): VNode | null {
  const id = boss ?? newEnemy;
  return (
    id && (
      <p class="shop-preview" data-boss={boss !== null}>
        <Portrait id={id} />
        <span>
          <b>{t(boss ? 'knight:card.nextBoss' : 'knight:card.nextEnemy', { name: enemyName(id) })}</b>{' '}
          {enemyText(id)}
        </span>
      </p>
    )
  );
}
