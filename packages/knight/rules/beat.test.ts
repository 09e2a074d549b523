import { describe, expect, test } from 'vitest';
import { fireNow, forceChance } from '../scenes/arrange.ts';
import type { ItemId } from './item-ids.ts';
import { table } from './table.fixture.ts';

describe('the march', () => {
  test.each([
    ['a column moves together', '1:p....... 2:d....... 3:p......N', '2:p....... 3:d......N 4:p.......'],
    [
      'a column waits behind the knight',
      '1:p....... 2:p....... 3:N.......',
      '1:p....... 2:p....... 3:N.......',
    ],
    ['a pawn waits behind a pony', '1:p....... 2:h......N', '1:p....... 2:h......N'],
    [
      'a skull waits for the pawn ahead, which steps later',
      '1:x....... 2:p......N',
      '1:x....... 2:.......N 3:p.......',
    ],
    ['a pawn follows a skull', '1:p....... 2:x......N', '2:p......N 3:x.......'],
    ['allies step up, and leave freely', '0:a......N 1:a.......', '0:a......N'],
    ['an ally and a pawn that meet trade', '1:p....... 2:a......N', '2:.......N'],
    ['so do two that step for one square', '1:3....... 3:a......N', '2:2....... 3:.......N'],
    ['an ally and a skull destroy each other', '1:x....... 2:a......N', '2:.......N'],
    ['a drop and an ally slip past each other', '1:d....... 2:a......N', '1:a....... 2:d......N'],
    ['a coin captures the tank that steps on it', '1:5....... 2:c......N', '2:.......N'],
    [
      'a flame burns, kills and collects',
      '1:3xd..... 2:ffff...N 3:...a....',
      '1:2....... 2:ffff...N 3:...a....',
    ],
    ['skulls and drops leave harmlessly', '7:xd.....N', '7:.......N'],
  ])('%s', (_, before, after) => {
    const game = table(before).beats();
    expect([game.drawing, game.state.lives]).toEqual([after, 3]);
  });

  test('a scene tells where each piece steps next', () => {
    const { pieces } = table('1:pp...... 2:pp...... 3:N....... 7:p.......').scene;
    expect(pieces.map(({ square, next }) => (next === null ? null : next - square))).toEqual([
      null,
      0,
      8,
      0,
      8,
    ]);
  });

  test('an escape costs 1 life, whatever the HP', () => {
    expect(table('7:5......N').beats().state.lives).toBe(2);
  });
});

describe('freezes', () => {
  test('Frozen pawns do not step, escape, trade or burn, and skulls march on', () => {
    const game = table('1:pp.x.... 2:af...... 7:p......N', 'rock').beats();
    expect([game.drawing, game.state.lives]).toEqual(['1:pp...... 2:af.x.... 7:p......N', 3]);
  });

  test('overlapping freezes take the longer time, and a pawn released walks at once', () => {
    const game = table('1:p......N', 'rock', 'water-gun');
    fireNow(game.state, 'water-gun');
    expect(game.beats(3).at(0, 1).casing).toBe('water');
    expect(game.beats().at(0, 2).casing).toBeNull();
  });
});

test('an escape meets the Barricade, the Goal Net, the Hole and the Shield in that order', () => {
  const order: ItemId[] = ['barricade', 'goal-net', 'hole', 'shield'];
  for (const [index, first] of order.entries()) {
    const owned = order.slice(index).reverse();
    const game = table('7:p......N', ...owned);
    if (owned.includes('hole')) forceChance(game.state, 'hole');
    game.beats();
    expect([owned.filter((id) => game.firings(id) > 0), game.state.lives]).toEqual([[first], 3]);
  }
});

describe('damage claims', () => {
  function daggerAfterComet(drawing: string): string {
    const game = table(drawing, 'comet', 'dagger');
    fireNow(game.state, 'comet');
    fireNow(game.put('3', 5, 0).state, 'dagger');
    return game.drawing;
  }

  test('two shots are not wasted on a 1 HP pawn', () => {
    expect(daggerAfterComet('4:p......N')).toBe('0:.....2.. 4:p......N');
  });

  test('effects gang up on a tank', () => {
    expect(daggerAfterComet('4:3......N')).toBe('0:.....3.. 4:2......N');
  });

  test('a pawn that is spoken for is still taken if there is no other', () => {
    const game = table('4:p......N', 'comet', 'dagger');
    fireNow(game.state, 'comet');
    fireNow(game.state, 'dagger');
    expect(game.drawing).toBe('4:.......N');
  });

  test('claims are made afresh on each beat', () => {
    expect(table('0:....5... 7:N.......', 'cloud').beats(3).at(4, 3).claimed).toBe(1);
  });
});

describe('the laws of Push', () => {
  test('the bottom edge never captures, nor does a bottom corner', () => {
    const game = table('5:.N...... 7:3.3.....', 'glove', 'banana-peel').hop(0, 7).hop(2, 7);
    expect([game.drawing, game.state.lives]).toEqual(['5:.N...... 7:p.p.....', 3]);
  });

  test('a Push ignores HP', () => {
    const game = table('4:p9.....N', 'wave', 'muscle');
    fireNow(game.state, 'wave');
    expect(game.drawing).toBe('2:p9...... 4:.......N');
  });

  test('every square that it tries to enter takes effect', () => {
    const game = table('1:fcadxNh. 4:33333333', 'wave', 'curling-stone');
    fireNow(game.state, 'wave');
    expect(game.drawing).toBe('0:.......3 1:f..dxNh. 2:2.23333.');
  });

  test('a veteran is not Pushed, Frozen or Stunned', () => {
    const game = table('5:..5..... 7:...N....', 'glove', 'water-gun');
    game.at(2, 5).veteran = true;
    fireNow(game.hop(2, 5).state, 'water-gun');
    expect(game.beats().drawing).toBe('6:..3..... 7:...N....');
  });
});
