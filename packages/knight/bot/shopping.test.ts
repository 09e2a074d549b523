import { expect, test } from 'vitest';
import type { ItemId } from '../rules/item-ids.ts';
import { campaignTable } from '../rules/table.fixture.ts';
import { shop } from './shopping.ts';
import { goodTaste } from './taste.ts';

const POOR: ItemId[] = ['muscle', 'clover', 'abacus'];

function choice(gold: number, lives: number, offers: ItemId[], slots = 12): unknown {
  const game = campaignTable('7:...N....', 'sword', 'brick');
  Object.assign(game.state, { phase: 'card', purse: gold, lives, maxLives: 4 });
  Object.assign(game.state.campaign ?? {}, { offers: offers.map((item) => ({ item, sold: false })) });
  game.state.terms.slots = slots;
  const { scene } = game;
  return scene.card && shop(scene, scene.card, goodTaste);
}

test.each<[string, Parameters<typeof choice>, string]>([
  ['buys the best offer', [100, 4, ['muscle', 'trident', 'clover']], 'buy1'],
  ['heals first when it has few lives', [100, 1, ['muscle', 'trident', 'clover']], 'heal'],
  ['rerolls poor offers if it could then buy', [100, 4, POOR], 'reroll'],
  ['and else begins', [5, 4, POOR], 'begin'],
  ['sells what has nothing to change', [5, 4, POOR, 2], 'sell:brick'],
])('a bot %s', (_, card, commit) => {
  expect(choice(...card)).toBe(commit);
});
