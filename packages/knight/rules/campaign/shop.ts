import type { Refusal } from 'hoofbeat/rules';
import { BUYS, type Commit, sale } from '../commit.ts';
import { type Context, emit } from '../context.ts';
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

const itemPrice = ({ state, catalog }: Context, id: ItemId): number =>
  priced(state, PRICES.items[catalog[id].weight]);
const salePrice = ({ catalog }: Context, id: ItemId): number =>
  scaled(PRICES.items[catalog[id].weight], PRICES.salePercent);
const rerollPrice = (state: State, { rerolls }: Campaign): number =>
  priced(state, PRICES.reroll * (rerolls + 1));

export const excessItems = ({ items, terms }: State): number => Math.max(0, items.length - terms.slots);

/** An old offer comes again only if the pool has too few others. */
export function rollOffers(ctx: Context, campaign: Campaign): void {
  const random = nextDeal(ctx.state);
  const items = rollItems(
    ctx,
    random,
    BUYS.length,
    campaign.offers.map(({ item }) => item),
  );
  items.push(...rollItems(ctx, random, BUYS.length - items.length, items));
  campaign.offers = items.map((item) => ({ item, sold: false }));
}

function pay(state: State, price: number): Refusal | undefined {
  if (state.purse < price) return 'not-enough-gold';
  state.purse -= price;
  return undefined;
}

export function applyShopChoice(
  ctx: Context,
  campaign: Campaign,
  choice: Exclude<Commit, number>,
): Refusal | undefined {
  if (choice === 'heal') return buyLife(ctx);
  if (choice === 'reroll') return reroll(ctx, campaign);
  if (choice.startsWith('sell:')) return sell(ctx, ctx.state.items.find(({ id }) => sale(id) === choice)?.id);
  return buy(
    ctx,
    campaign.offers.find((_, index) => BUYS[index] === choice),
  );
}

function buyLife(ctx: Context): Refusal | undefined {
  const { state } = ctx;
  const refusal = state.lives === state.maxLives ? 'full-life' : pay(state, priced(state, PRICES.heal));
  if (!refusal) heal(ctx, 1, null);
  return refusal;
}

function reroll(ctx: Context, campaign: Campaign): Refusal | undefined {
  const refusal = pay(ctx.state, rerollPrice(ctx.state, campaign));
  if (refusal) return refusal;
  campaign.rerolls++;
  rollOffers(ctx, campaign);
  emit(ctx, { kind: 'reroll' });
  return undefined;
}

function buy(ctx: Context, offer: Campaign['offers'][number] | undefined): Refusal | undefined {
  if (!offer || offer.sold) return 'no-such-offer';
  const refusal = pay(ctx.state, itemPrice(ctx, offer.item));
  if (refusal) return refusal;
  offer.sold = true;
  ctx.state.history.bought++;
  gain(ctx, offer.item);
  return undefined;
}

function sell(ctx: Context, id: ItemId | undefined): Refusal | undefined {
  if (!id) return 'no-such-item';
  const price = salePrice(ctx, id);
  ctx.state.purse += price;
  lose(ctx, id);
  emit(ctx, { kind: 'sale', sold: id, price });
  return undefined;
}

export function observeCard(ctx: Context, campaign: Campaign): SceneCard {
  const { state } = ctx;
  const { newEnemy, boss } = stageAt(stageOf(state) + 1);
  const healPrice = priced(state, PRICES.heal);
  return {
    stage: stageOf(state),
    next: { newEnemy, boss },
    healPrice,
    canHeal: state.lives < state.maxLives && healPrice <= state.purse,
    offers: campaign.offers.map(({ item, sold }) => {
      const price = itemPrice(ctx, item);
      return { item, price, affordable: !sold && price <= state.purse, sold };
    }),
    rerollPrice: rerollPrice(state, campaign),
    canReroll: rerollPrice(state, campaign) <= state.purse,
    sales: state.items.map(({ id }) => ({ item: id, price: salePrice(ctx, id) })),
    excess: excessItems(state),
    canRetire: campaign.wonWith !== null,
  };
}
