import type { Refusal } from 'hoofbeat/rules';
import { BUYS, type Commit, sale } from '../commit.ts';
import { emit, type Run } from '../context.ts';
import { stageOf } from '../director.ts';
import { nextDeal, rollItems } from '../drops.ts';
import type { ItemId } from '../item-ids.ts';
import { heal } from '../lives.ts';
import { gain, lose } from '../pickup.ts';
import type { SceneCard } from '../scene.ts';
import type { Campaign, State } from '../state.ts';
import { scaled } from '../terms.ts';
import { stageAt } from './plan.ts';

/** In gold, on the first card. An item's price goes by its drop weight. */
const PRICES = {
  items: { 3: 16, 2: 20, 1: 28 },
  heal: 12,
  reroll: 4,
  /** What each stage adds to all prices. */
  percentPerStage: 10,
  /** What a sale fetches of the first card's plain price. */
  salePercent: 25,
} as const;

const priced = (state: State, gold: number): number =>
  scaled(gold, scaled(100 + PRICES.percentPerStage * (stageOf(state) - 1), state.terms.pricePercent));

const itemPrice = ({ state, catalog }: Run, id: ItemId): number =>
  priced(state, PRICES.items[catalog[id].weight]);
const salePrice = ({ catalog }: Run, id: ItemId): number =>
  scaled(PRICES.items[catalog[id].weight], PRICES.salePercent);
const rerollPrice = (state: State, { rerolls }: Campaign): number =>
  priced(state, PRICES.reroll * (rerolls + 1));

export const excessItems = ({ items, terms }: State): number => Math.max(0, items.length - terms.slots);

/** An old offer comes again only if the pool has too few others. */
export function rollOffers(run: Run, campaign: Campaign): void {
  const random = nextDeal(run.state);
  const items = rollItems(
    run,
    random,
    BUYS.length,
    campaign.offers.map(({ item }) => item),
  );
  items.push(...rollItems(run, random, BUYS.length - items.length, items));
  campaign.offers = items.map((item) => ({ item, sold: false }));
}

function pay(state: State, price: number): Refusal | undefined {
  if (state.purse < price) return 'not-enough-gold';
  state.purse -= price;
  return undefined;
}

export function trade(run: Run, campaign: Campaign, choice: Exclude<Commit, number>): Refusal | undefined {
  if (choice === 'heal') return buyLife(run);
  if (choice === 'reroll') return reroll(run, campaign);
  if (choice.startsWith('sell:')) return sell(run, run.state.items.find(({ id }) => sale(id) === choice)?.id);
  return buy(
    run,
    campaign.offers.find((_, index) => BUYS[index] === choice),
  );
}

function buyLife(run: Run): Refusal | undefined {
  const { state } = run;
  const refusal = state.lives === state.maxLives ? 'full-life' : pay(state, priced(state, PRICES.heal));
  if (!refusal) heal(run, 1, null);
  return refusal;
}

function reroll(run: Run, campaign: Campaign): Refusal | undefined {
  const refusal = pay(run.state, rerollPrice(run.state, campaign));
  if (refusal) return refusal;
  campaign.rerolls++;
  rollOffers(run, campaign);
  emit(run, { kind: 'reroll' });
  return undefined;
}

function buy(run: Run, offer: Campaign['offers'][number] | undefined): Refusal | undefined {
  if (!offer || offer.sold) return 'no-such-offer';
  const refusal = pay(run.state, itemPrice(run, offer.item));
  if (refusal) return refusal;
  offer.sold = true;
  run.state.history.bought++;
  gain(run, offer.item);
  return undefined;
}

function sell(run: Run, id: ItemId | undefined): Refusal | undefined {
  if (!id) return 'no-such-item';
  const price = salePrice(run, id);
  run.state.purse += price;
  lose(run, id);
  emit(run, { kind: 'sale', sold: id, price });
  return undefined;
}

export function observeCard(run: Run, campaign: Campaign): SceneCard {
  const { state } = run;
  const { newEnemy, boss } = stageAt(stageOf(state) + 1);
  const healPrice = priced(state, PRICES.heal);
  return {
    stage: stageOf(state),
    next: { newEnemy, boss },
    healPrice,
    canHeal: state.lives < state.maxLives && healPrice <= state.purse,
    offers: campaign.offers.map(({ item, sold }) => {
      const price = itemPrice(run, item);
      return { item, price, affordable: !sold && price <= state.purse, sold };
    }),
    rerollPrice: rerollPrice(state, campaign),
    canReroll: rerollPrice(state, campaign) <= state.purse,
    sales: state.items.map(({ id }) => ({ item: id, price: salePrice(run, id) })),
    excess: excessItems(state),
    canRetire: campaign.wonWith !== null,
  };
}
