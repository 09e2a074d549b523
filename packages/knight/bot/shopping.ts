import { BUYS, type Commit, sale } from '../rules/commit.ts';
import type { ItemId } from '../rules/item-ids.ts';
import type { Scene, SceneCard } from '../rules/scene.ts';
import { cheapest } from '../rules/squares.ts';
import type { Taste } from './taste.ts';

/** It buys nothing that is worth less, nor what is less than `GAIN` better than the item that must go for it. */
const LEAST_WORTH = 3;
const GAIN = 1;
/** With this few lives it heals before it looks at the offers. */
const FEW_LIVES = 2;

/** The next choice on a stage card. After a victory it goes on. */
export function shop(scene: Scene, card: SceneCard, taste: Taste): Commit {
  const { gold = 0, slots = 0 } = scene.campaign ?? {};
  const worth = ({ item }: { item: ItemId }): number => taste(scene, item);
  const worst = cheapest(card.sales, worth);
  if (worst && card.excess > 0) return sale(worst.item);
  if (card.canHeal && scene.lives <= FEW_LIVES) return 'heal';
  const bar = Math.max(LEAST_WORTH, worst && card.sales.length >= slots ? worth(worst) + GAIN : 0);
  const wanted = card.offers.filter((offer) => offer.affordable && worth(offer) >= bar);
  const best = cheapest(wanted, (offer) => -worth(offer));
  const buy = best && BUYS[card.offers.indexOf(best)];
  if (buy) return buy;
  if (card.canHeal) return 'heal';
  const usualPrice = Math.min(...card.offers.map(({ price }) => price));
  return gold >= card.rerollPrice + usualPrice ? 'reroll' : 'begin';
}
