import { describe, expect, test } from 'vitest';
import { fireNow } from '../../scenes/arrange.ts';
import type { ItemId } from '../item-ids.ts';
import { squareAt } from '../squares.ts';
import { table } from '../table.fixture.ts';
import { PLAIN_TERMS } from '../terms.ts';

describe('on a beat', () => {
  test.each([
    ['a runner steps twice', '0:U......N', '0:.......N 2:U.......'],
    ['a runner stops on the bottom row', '0:.......N 6:U.......', '0:.......N 7:U.......'],
    ['a runner escapes from there', '0:.......N 7:U.......', '0:.......N'],
    ['a runner keeps behind a pawn', '0:U......N 1:p.......', '0:.......N 1:U....... 2:p.......'],
    ['a runner catches up with a pawn', '0:U......N 2:p.......', '0:.......N 2:U....... 3:p.......'],
    ['a runner stops before the knight', '0:U....... 2:N.......', '1:U....... 2:N.......'],
    ['a bishop sets out toward the middle', '0:.B....BN', '0:.......N 1:..B..B..'],
    ['a bishop passes a knight below it', '0:.B...... 1:.N......', '1:.NB.....'],
    ['a bishop waits for a knight in its way', '0:.B...... 1:..N.....', '0:.B...... 1:..N.....'],
    ['a bishop escapes from the bottom row', '0:.......N 7:B.......', '0:.......N'],
    ['a shield-bearer and a splitter step as pawns do', '0:HY.....N', '0:.......N 1:HY......'],
  ])('%s, as the scene foretold', (_, before, after) => {
    const game = table(before);
    const foretold = game.scene.pieces.flatMap(({ next }) => next ?? []);
    expect(game.beats().drawing).toBe(after);
    expect(game.scene.pieces.map(({ square }) => square)).toEqual(foretold);
  });

  test.each([
    ['a runner burns on its second step', '0:U......N 2:f.......', 1, '0:.......N 2:f.......'],
    ['a bishop turns at the edge', '0:...B...N', 6, '0:.......N 6:.....B..'],
  ])('%s', (_, before, beats, after) => {
    expect(table(before).beats(beats).drawing).toBe(after);
  });
});

describe('when he hits (2, 5)', () => {
  test.each<[string, string, ItemId[], string]>([
    ['a shield blocks him from below', '5:..H..... 7:...N....', [], '5:..H..... 7:...N....'],
    ['whatever his damage', '5:..H..... 6:....N...', ['trident'], '5:..H..... 6:....N...'],
    ['a shield is no help from above', '4:....N... 5:..H.....', [], '5:..N.....'],
    [
      'the Glove Pushes a shield-bearer all the same',
      '5:..H..... 7:...N....',
      ['glove'],
      '4:.H...... 7:...N....',
    ],
    [
      'a chain leaves out a shield that faces him',
      '3:.H...... 5:..p..... 7:...N....',
      ['link'],
      '3:.H...... 5:..N.....',
    ],
    ['a splitter leaves two pawns', '5:..Y..... 7:...N....', [], '4:.p.p.... 5:..N.....'],
    ['they take the free squares', '4:.x.x.... 5:.xY..... 7:...N....', [], '4:.xpx.... 5:.xNp....'],
    ['with no room there are none', '4:.xxx.... 5:.xYx.... 7:...N....', [], '4:.xxx.... 5:.xNx....'],
    ['overkill reaches them', '5:..Y..... 7:...N....', ['sword', 'volcano'], '5:..N.....'],
  ])('%s', (_, before, items, after) => {
    expect(table(before, ...items).hop(2, 5).drawing).toBe(after);
  });
});

test('the scene marks a blocked move, and the Strike still Stuns', () => {
  const game = table('5:..H..... 7:...N....');
  expect(game.scene.legal).toContainEqual({ square: squareAt(2, 5), strike: true, blocked: true });
  expect(game.hop(2, 5).beats().drawing).toBe('5:..H..... 7:...N....');
  expect(game.cues.filter(({ kind }) => kind === 'blocked' || kind === 'hit')).toMatchObject([
    { kind: 'blocked' },
  ]);
});

test("an item's attack passes a shield", () => {
  const game = table('5:..H..... 7:...N....', 'dagger');
  fireNow(game.state, 'dagger');
  expect(game.count('pawn')).toBe(0);
});

test.each(['3:...N.... 5:..U.....', '3:...N.... 5:..B.....'])(
  'grace pulls back the enemy of %s',
  (drawing) => {
    expect(table(drawing).until(1100).hop(2, 5).drawing).toBe('5:..N.....');
  },
);

describe('a veteran', () => {
  const { veteranBeats } = PLAIN_TERMS;

  test.each<[string, string, ItemId[], string]>([
    ['jumps over the knight', '2:p....... 3:N.......', [], '3:N....... 4:p.......'],
    ['jumps off the board over him', '6:p....... 7:N.......', [], '7:N.......'],
    ['is not held by the Anchor', '2:p......N', ['anchor'], '2:.......N 3:p.......'],
    ['is not held by the Barricade', '0:N....... 7:p.......', ['barricade'], '0:N.......'],
  ])('%s', (_, before, items, after) => {
    const game = table(before, ...items);
    expect(game.beats(veteranBeats - 1).drawing).toBe(before);
    for (let beat = 0; beat < 3 && game.drawing === before; beat++) game.beats();
    expect(game.drawing).toBe(after);
  });

  test('is what no drop becomes, though one jumps over him too', () => {
    const game = table('2:d....... 3:N.......').beats(veteranBeats);
    expect([game.drawing, game.at(0, 4).veteran]).toEqual(['3:N....... 4:d.......', false]);
  });
});
