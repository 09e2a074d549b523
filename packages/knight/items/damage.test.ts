import { expect, test } from 'vitest';
import { ITEM_IDS } from '../rules/item-ids.ts';
import { table } from '../rules/table.fixture.ts';
import {
  damageOf,
  dealt,
  EMPTY,
  forced,
  granted,
  numberOf,
  TANK,
  testItem,
  withLives,
} from './items.fixture.ts';

testItem('sword', 'adds damage', (id) => {
  const game = table(TANK, id);
  expect(dealt(game)).toBe(1 + damageOf(id));
  return game;
});

testItem('trident', 'adds damage', (id) => {
  const game = table(TANK, id);
  expect(dealt(game)).toBe(1 + damageOf(id));
  return game;
});

testItem('hammer', 'doubles on an unhurt tank, after the bonuses', (id) => {
  const game = table(TANK, id, 'sword');
  expect([dealt(game), dealt(game)]).toEqual([4, 2]);
  return game;
});

testItem('tooth', 'adds damage to a hurt pawn', (id) => {
  const game = table(TANK, id);
  expect([dealt(game), dealt(game)]).toEqual([1, 1 + damageOf(id)]);
  return game;
});

testItem('steam', 'builds with captures, outlasts a Strike, and ends with an empty move', (id) => {
  const game = table('3:.9...... 5:..p..... 7:...N....', id).hop(2, 5);
  expect([dealt(game, 1, 3), dealt(game, 1, 3)]).toEqual([1 + damageOf(id), 1 + damageOf(id)]);
  expect(game.hop(3, 7).scene.damage).toBe(1);
  return game;
});

testItem('ice-cube', 'doubles on a Frozen pawn', (id) => {
  const game = table(TANK, id);
  expect([dealt(game), dealt(granted(game, 'rock'))]).toEqual([1, 2]);
  return game;
});

testItem('gi', 'doubles on a pawn that was Stunned before the hit', (id) => {
  const game = table(TANK, id);
  expect([dealt(game), dealt(game)]).toEqual([1, 2]);
  return game;
});

testItem('thunderbolt', 'adds damage to items only', (id) => {
  const game = table(TANK, id, 'dagger');
  expect(dealt(game)).toBe(1);
  expect(forced(game, 'dagger').at(2, 5).hp).toBe(7 - damageOf(id));
  return game;
});

testItem('golden-heart', 'heals, and turns a heal at full life into damage, up to a limit', (id) => {
  const game = granted(withLives(table(TANK, 'meat'), 2), id);
  expect([game.state.lives, dealt(game), dealt(forced(game, 'meat'))]).toEqual([3, 1, 2]);
  for (let heal = 0; heal < 20; heal++) forced(game, 'meat');
  expect(game.scene.damage).toBe(1 + numberOf(id, 'most'));
  return game;
});

testItem('banner', 'adds damage at full life', (id) => {
  const game = table(TANK, id);
  expect([dealt(game), dealt(withLives(game, 2))]).toEqual([1 + damageOf(id), 1]);
  return game;
});

testItem('pillar', 'adds damage by maximum life', (id) => {
  const game = table(TANK, id);
  expect(dealt(game)).toBe(2);
  game.state.maxLives = 2 * numberOf(id, 'lives');
  expect(dealt(game)).toBe(3);
  return game;
});

testItem('collection', 'adds damage by items owned', (id) => {
  const game = table(TANK, id, ...ITEM_IDS.slice(0, numberOf(id, 'items') - 2));
  expect([dealt(game), dealt(granted(game, 'egg'))]).toEqual([1, 2]);
  return game;
});

testItem('package', 'adds damage while a drop is on the board', (id) => {
  const game = table(TANK, id);
  expect([dealt(game), dealt(game.put('d', 0, 0))]).toEqual([1, 1 + damageOf(id)]);
  return game;
});

testItem('opal', 'adds damage on light squares', (id) => {
  const game = table(TANK, id);
  expect(dealt(game)).toBe(1);
  expect(dealt(game.put('9', 2, 4).put('N', 3, 6), 2, 4)).toBe(1 + damageOf(id));
  return game;
});

testItem('new-moon', 'adds damage on dark squares', (id) => {
  const game = table(TANK, id);
  expect(dealt(game)).toBe(1 + damageOf(id));
  expect(dealt(game.put('9', 2, 4).put('N', 3, 6), 2, 4)).toBe(1);
  return game;
});

testItem('compass', 'adds damage upward', (id) => {
  const game = table(TANK, id);
  expect([dealt(game), dealt(game.put('N', 3, 3))]).toEqual([1 + damageOf(id), 1]);
  return game;
});

testItem('battery', 'stores Still beats, up to a limit, for one hit', (id) => {
  const game = table(EMPTY, id).beats(9).put('9', 2, 5);
  expect([dealt(game), dealt(game)]).toEqual([1 + numberOf(id, 'most'), 1]);
  return game;
});

test("the Battery's icon shows its charge", () => {
  expect(table(EMPTY, 'battery').beats(2).scene.items).toMatchObject([{ bonus: 2 }]);
});

testItem('pickaxe', 'goes through a shield, and adds damage to all but plain pawns', (id) => {
  const game = table('5:..H.9... 7:...N....', id);
  expect([dealt(game, 4, 5), dealt(game), game.drawing]).toEqual([1, 1 + damageOf(id), '5:..N.8...']);
  return game;
});

testItem('scales', 'doubles the damage to bosses and veterans', (id) => {
  const game = table('5:..9.R... 7:...N....', id);
  expect([dealt(game), dealt(game, 4, 5)]).toEqual([1, 2]);
  game.at(2, 5).veteran = true;
  expect(dealt(game)).toBe(2);
  return game;
});
