import { seedRandom } from 'hoofbeat/rules';
import { playOffline, seededRun } from 'hoofbeat/testing';
import { describe, expect, test } from 'vitest';
import { createKnightBot } from '../../bot/bot.ts';
import knight from '../../game.ts';
import { ITEMS } from '../../items/catalog.ts';
import { emptyState, fireNow, grant } from '../../scenes/arrange.ts';
import { type Commit, sale } from '../commit.ts';
import type { Cue } from '../cues.ts';
import { featsOf } from '../feats.ts';
import { KNIGHT_IDS } from '../ids.ts';
import { ITEM_IDS, type ItemId } from '../item-ids.ts';
import type { SceneCard } from '../scene.ts';
import { campaignTable, type Table } from '../table.fixture.ts';
import { KNIGHTS } from './knights.ts';
import { rollStageWave, stageAt } from './plan.ts';
import { rollPool } from './pool.ts';
import { RANKS, termsOf } from './ranks.ts';
import { VICTORY_POINTS } from './stages.ts';

const { rules } = knight;

/** One capture from the end of a stage. */
function lastPawn(stage: number, gold: number, ...items: ItemId[]): Table {
  const game = campaignTable('0:xh...... 4:..p..... 7:...N....', 'cloud', ...items);
  Object.assign(game.state.director, { chunk: stage * 3, lengthBeats: 1 });
  Object.assign(game.state, { purse: gold - 1, lives: game.state.maxLives - 1 });
  return game.beats();
}

const onCard = (gold: number, ...items: ItemId[]): Table => lastPawn(1, gold, ...items).hop(2, 5);
const answers = (game: Table, ...commits: Commit[]): (string | undefined)[] =>
  commits.map((commit) => game.try(commit));
const owned = ({ scene }: Table): ItemId[] => scene.items.map(({ id }) => id);

function cardOf({ scene }: Table): SceneCard {
  if (!scene.card) throw new Error('No card is open');
  return scene.card;
}

describe('a stage', () => {
  test('ends when its board is clear, and the card stops the clock', () => {
    const game = lastPawn(1, 1);
    expect([game.scene.card, game.try('begin')]).toEqual([null, 'no-stage-card']);
    game.hop(2, 5).until(60_000);
    expect([game.state.timeMs, rules.waits(game.state), game.drawing]).toEqual([1160, true, '5:..N.....']);
    expect(cardOf(game).next).toEqual({ newEnemy: 'runner', boss: null });
  });

  test('begins with him on his square, for which a pony makes way', () => {
    const game = onCard(1).put('h', 3, 7);
    game.try('begin');
    expect(game.drawing).toBe('5:..h..... 7:...N....');
  });

  test('does not inherit snow that was about to fall, or a marked Comet', () => {
    const game = lastPawn(1, 1, 'snow', 'comet');
    for (const id of ['snow', 'comet'] as const) fireNow(game.state, id);
    game.hop(2, 5).try('begin');
    expect(game.scene.summons.map(({ item }) => item)).toEqual(['cloud']);
    expect(game.beats().firings('snow')).toBe(0);
  });

  test('brings its drops, its new enemy and its boss', () => {
    const out: Cue[] = [];
    const bot = createKnightBot({ seat: 0, level: 'fast', random: seedRandom(1) });
    const { result } = playOffline(knight, seededRun(knight, 'campaign', 1), [bot], { out });
    const met = new Set<string | null>([null, 'pawn']);
    const story = out.flatMap((cue) => {
      if (cue.kind === 'stage' && cue.status !== 'begun') return cue.status === 'won' ? 'won' : '|';
      if (cue.kind !== 'spawn' || met.has(cue.piece.enemy)) return [];
      met.add(cue.piece.enemy);
      return cue.piece.enemy;
    });
    expect(story.join(' ')).toMatch(
      /^\| runner \| rook \| bishop \| shield-bearer \| queen \| splitter \| king \| won/,
    );
    const firstStage = out.slice(
      0,
      out.findIndex(({ kind }) => kind === 'stage'),
    );
    const drops = firstStage.filter((cue) => cue.kind === 'spawn' && cue.piece.kind === 'drop');
    expect(drops).toHaveLength(3 * stageAt(1).drops);
    expect(result.ending).toBe('victory');
    expect(result.badges).toEqual(
      expect.arrayContaining(['knight:squire', 'boss:rook', 'boss:queen', 'boss:king']),
    );
  });
});

describe('a choice', () => {
  const CHOICE = '5:..d..d.d 7:...N....';

  test('is three different items of the pool, which come on together', () => {
    const game = campaignTable('7:...N....');
    game.state.drops.due = 1;
    const items = game.beats().scene.pieces.map(({ item }) => item);
    expect(new Set(items).size).toBe(3);
    expect(game.state.campaign?.pool).toEqual(expect.arrayContaining(items));
  });

  test('is made by landing on one, and the others vanish', () => {
    const game = campaignTable(CHOICE).hop(2, 5);
    expect([game.drawing, owned(game)]).toEqual(['5:..N.....', ['helmet', 'clover']]);
  });

  test('waits for the last one to be over', () => {
    const game = campaignTable('1:d....... 7:...N....');
    game.state.drops.due = 1;
    expect(game.beats().count('drop')).toBe(1);
  });

  test.each<ItemId>(['link', 'lightning', 'magnet', 'boom', 'pony', 'fire'])('is never made by %s', (id) => {
    const game = campaignTable('3:.d...... 4:.d...... 5:..p..... 6:...d.... 7:...N....', id);
    for (const memory of game.state.items) Object.assign(memory, { roll: 0, count: 3 });
    expect(owned(game.hop(2, 5).beats(3))).toEqual(['helmet', id]);
  });
});

describe('the stage card', () => {
  test('refuses what he cannot pay or do, and that changes nothing', () => {
    const game = onCard(1);
    const before = structuredClone(game.state);
    expect(answers(game, 0, 'heal', 'buy0', 'reroll', 'sell:sword', 'retire')).toEqual([
      'stage-card-open',
      'not-enough-gold',
      'not-enough-gold',
      'not-enough-gold',
      'no-such-item',
      'not-won',
    ]);
    expect(game.state).toEqual(before);
  });

  test('sells lives, and each offer once', () => {
    const game = onCard(200);
    const { offers, healPrice } = cardOf(game);
    expect(answers(game, 'heal', 'heal', 'buy1', 'buy1', 'buy2')).toEqual([
      undefined,
      'full-life',
      undefined,
      'no-such-offer',
      undefined,
    ]);
    expect(cardOf(game).offers.map(({ sold }) => sold)).toEqual([false, true, true]);
    expect(owned(game).slice(2)).toEqual(offers.slice(1).map(({ item }) => item));
    expect(game.state.purse).toBe(offers.slice(1).reduce((gold, { price }) => gold - price, 200 - healPrice));
  });

  test('rerolls to other offers, at a rising price', () => {
    const game = onCard(200);
    const before = cardOf(game);
    game.try('reroll');
    const { offers, rerollPrice } = cardOf(game);
    expect(new Set([...offers, ...before.offers].map(({ item }) => item)).size).toBe(6);
    expect([game.state.purse, rerollPrice > before.rerollPrice]).toEqual([200 - before.rerollPrice, true]);
  });

  test('lets no more items leave than he has slots', () => {
    const game = onCard(1, ...ITEM_IDS.slice(0, 12));
    expect(cardOf(game).excess).toBe(1);
    const price = cardOf(game).sales.find(({ item }) => item === 'cloud')?.price ?? 0;
    expect(answers(game, 'begin', sale('cloud'), 'begin')).toEqual(['too-many-items', undefined, undefined]);
    expect([game.state.purse, game.scene.summons.map(({ item }) => item)]).toEqual([
      1 + price,
      ['barricade'],
    ]);
  });

  test("takes back the Growing Heart's life, and a Pony, with the item", () => {
    const game = onCard(1);
    const { maxLives } = game.state;
    for (const id of ['growing-heart', 'heart', 'pony'] as const) grant(game.state, id);
    answers(game, sale('growing-heart'), sale('pony'));
    expect([game.state.lives, game.state.maxLives, game.count('pony')]).toEqual([maxLives, maxLives, 0]);
  });

  test.each(KNIGHT_IDS)('never pays the %s as much for an item as it asks', (id) => {
    const game = onCard(200);
    game.state.terms = termsOf(id, 1);
    answers(game, 'buy0', sale(cardOf(game).offers[0]?.item ?? 'heart'));
    expect(game.state.purse).toBeLessThan(200);
  });
});

describe('a victory', () => {
  const won = (): Table => lastPawn(8, 7).hop(2, 5);

  test('adds a bonus for lives and gold, and he may retire', () => {
    const game = won();
    const [lives, gold] = [game.state.lives * VICTORY_POINTS.life, 7 * VICTORY_POINTS.gold];
    expect(game.scene.summary.score).toEqual({ captures: 1, early: 0, bosses: 0, lives, gold });
    expect([game.try('retire'), game.state.ending, game.state.score]).toEqual([
      undefined,
      'victory',
      1 + lives + gold,
    ]);
  });

  test('stays one if he goes on and falls', () => {
    const game = won();
    answers(game, sale('cloud'), 'begin');
    expect(game.until(600_000).state).toMatchObject({ ending: 'victory', lives: 0 });
    expect(featsOf(game.state)).toMatchObject({
      won: 1,
      'won:cloud': 1,
      'won:knight:squire': 1,
      rank: 1,
      'reached:stage': 9,
    });
  });

  test('is not what a lost run has, which tells where and how it ended', () => {
    const game = campaignTable('0:N....... 7:U.......');
    game.state.lives = 1;
    expect(featsOf(game.beats().state)).toEqual({
      ...{ helmet: 1, 'knight:squire': 1, 'ended:stage-1': 1, 'ended-by:runner': 1 },
      ...{ 'reached:stage': 1, captures: 0, combo: 0, bought: 0 },
    });
  });
});

test.each([
  [1, 6],
  [3, 4],
  [4, 2],
])('a tank of 2 HP in row %i scores %i, also in a Coin window', (row, score) => {
  const game = campaignTable(`${row}:2....... ${row + 2}:.N......`, 'sword');
  game.state.coinBeats = 5;
  expect([game.hop(0, row).state.score, game.state.purse]).toEqual([score, 3]);
});

test.each(KNIGHT_IDS)('the %s starts with his item, and his pool leans to his families', (id) => {
  const { item, families } = KNIGHTS[id];
  expect(emptyState({ mode: 'campaign', options: { knight: id } }).items).toMatchObject([{ id: item }]);
  const drawn = Array.from({ length: 40 }, (_, seed) => rollPool(seedRandom(seed), ITEMS, id)).flat();
  const shareOf = (his: boolean): number => {
    const count = (ids: readonly ItemId[]): number =>
      ids.filter((other) => families.includes(ITEMS[other].family) === his).length;
    return count(drawn) / count(ITEM_IDS);
  };
  expect(shareOf(true)).toBeGreaterThan(1.2 * shareOf(false));
});

test('a rank has its own hardship and all those before it', () => {
  const terms = RANKS.map((_, index) => termsOf('squire', index + 1));
  expect(new Set(terms.map((each) => JSON.stringify(each))).size).toBe(RANKS.length);
  expect(terms.slice(2).map(({ skullPercent }) => skullPercent > 100)).not.toContain(false);
});

test("a rank's terms reach the waves", () => {
  const [first, last] = [1, 8].map((rank) => {
    const { spawns, beatMs } = rollStageWave(seedRandom(1), termsOf('squire', rank), 9);
    const count = (kind: string): number => spawns.filter((spawn) => spawn.kind === kind).length;
    return [
      -beatMs,
      count('pawn'),
      count('skull'),
      spawns[0]?.hp,
      Math.max(...spawns.slice(1).map(({ hp }) => hp)),
    ];
  });
  expect(last?.map((value = 0, index) => value > (first?.[index] ?? 0))).toEqual([
    true,
    true,
    true,
    true,
    true,
  ]);
});

test('an unknown knight or rank is named', () => {
  expect(() => emptyState({ mode: 'campaign', options: { rank: '9' } })).toThrow('no rank "9"');
});
