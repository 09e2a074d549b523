import { expect } from 'vitest';
import { type Table, table } from '../rules/table.fixture.ts';
import { nearSpike } from '../scenes/arrange.ts';
import { EMPTY, lucky, numberOf, PAWN, TANK, testItem, withLives } from './items.fixture.ts';

/** The beats that the Wave's counter needs. */
function beatsToWave(game: Table): number {
  while (game.firings('wave') === 0 && game.state.beat.count < 50) game.beats();
  return game.state.beat.count;
}

testItem('old-clock', 'shortens beat counters', (id) => {
  const game = table(EMPTY, id, 'wave');
  expect(beatsToWave(game)).toBe(numberOf('wave', 'every') - 2);
  return game;
});

testItem('abacus', 'shortens capture counters', (id) => {
  const game = table('0:.......p 3:.p...... 5:..p..... 7:...N....', id, 'dagger').hop(2, 5).hop(1, 3);
  expect(game.drawing).toBe('3:.N......');
  return game;
});

testItem('oni', 'halves thresholds at 1 life, rounding up, and never under 2', (id) => {
  const game = withLives(table(EMPTY, id, 'wave', 'cloud', 'dagger', 'abacus'), 1);
  expect(beatsToWave(game)).toBe(4);
  expect(game.scene.items.map(({ counter }) => counter?.threshold)).toEqual([undefined, 4, 3, 2, undefined]);
  return game;
});

testItem('thread', 'passes 1 to the next counter, and each fires once in an event', (id) => {
  const game = table(PAWN, id, 'dagger', 'egg').arm('dagger').arm('egg').hop(2, 5);
  expect([game.count('ally'), game.firings('dagger')]).toEqual([1, 1]);
  return game;
});

testItem('fencer', 'counts a Strike as a capture', (id) => {
  const game = table(TANK, id, 'dagger').arm('dagger').hop(2, 5);
  expect(game.at(2, 5).hp).toBe(7);
  return game;
});

testItem('horn', 'fires the beat counters when a spike begins', (id) => {
  const game = table(EMPTY, id, 'egg', 'dagger');
  nearSpike(game.state);
  expect([game.beats().count('ally'), game.firings('dagger')]).toEqual([1, 0]);
  return game;
});

testItem('slot-machine', 'fires a counter item twice', (id) => {
  const game = lucky(table(EMPTY, id, 'egg'), id)
    .arm('egg')
    .beats();
  expect(game.count('ally')).toBe(2);
  return game;
});

testItem('loaded-dice', 'betters a chance after a miss', (id) => {
  const game = lucky(table('6:.p...... 7:p..N....', id, 'hole'), 'hole', false).beats();
  expect(lucky(game, 'hole', 'barely').beats().state.lives).toBe(2);
  return game;
});

testItem('conductor', 'fires another counter item and leaves its counter alone', (id) => {
  const game = table(EMPTY, id, 'chick').arm(id).arm('chick', 5).beats();
  expect([game.count('ally'), game.state.items[1]?.count]).toEqual([1, numberOf('chick', 'every') - 5]);
  return game;
});

testItem('finale', 'fires the counter items that save no life, and none of those forces another', (id) => {
  const game = table('7:p..N....', id, 'conductor', 'egg', 'meat').beats();
  expect([game.count('ally'), game.state.lives]).toEqual([1, 2]);
  return game;
});
