import { describe, expect, test } from 'vitest';
import { fireNow, forceChance } from '../../scenes/arrange.ts';
import type { ItemId } from '../item-ids.ts';
import { squareAt } from '../squares.ts';
import { BOSS_HP, campaignTable, type Table, table } from '../table.fixture.ts';

/** What the boss announces on each of some beats. */
const announced = (game: Table, beats: number): string =>
  Array.from({ length: beats }, () => game.beats().scene.boss?.next.kind).join(' ');

test.each([
  ['R', 'rest slide sweep rest advance rest'],
  ['Q', 'summon rest slide rest advance summon'],
  ['K', 'rest rest rest rest rest advance'],
])('%s announces: %s', (letter, moves) => {
  expect(announced(table(`0:..${letter}..... 7:.......N`), 6)).toBe(moves);
});

test.each([
  ['the Rook slides to his file', '0:R....... 7:...N....', 3, '0:...R.... 7:...N....'],
  ['or to the nearest free square', '0:R..t.... 6:...N....', 3, '0:..Rt.... 6:...N....'],
  [
    'it sweeps away what he has left there, and no pawn',
    '0:...R.... 1:...p.... 6:...t.... 7:...N....',
    4,
    '0:...R.... 5:...p.... 7:...N....',
  ],
  ['and then comes a row down', '0:R....... 7:...N....', 6, '1:...R.... 7:...N....'],
  ['the Queen summons two pawns', '0:...Q.... 7:N.......', 2, '0:...Q.... 1:.p...p.. 7:N.......'],
  ['round the edge', '0:Q....... 7:N.......', 2, '0:Q....... 1:..p...p. 7:N.......'],
  ['but not under him', '0:...Q.... 1:.N......', 2, '0:...Q.... 1:.N...p..'],
  ['and crosses her row', '0:...Q.... 7:N.......', 4, '0:......Q. 3:.p...p.. 7:N.......'],
  ['the King ignores a knight who is far', '0:...K.... 7:..N.....', 3, '0:...K.... 7:..N.....'],
  ['flees to the right', '0:...K.... 2:..N.....', 2, '0:....K... 2:..N.....'],
  ['flees to the left', '0:...K.... 2:....N...', 2, '0:..K..... 2:....N...'],
  ['flees until he is far', '0:..K..... 2:.N......', 5, '0:.....K.. 2:.N......'],
  ['stays in his corner', '0:K....... 2:.N......', 3, '0:K....... 2:.N......'],
  ['and comes down to the middle', '0:K....... 2:.N......', 7, '1:....K... 2:.N......'],
  ['a pawn waits behind a boss', '2:p....... 3:K....... 7:.......N', 3, '2:p....... 3:K....... 7:.......N'],
])('%s', (_, before, beats, after) => {
  expect(table(before).beats(beats).drawing).toBe(after);
});

describe("the Rook's sweep", () => {
  const marked = (...items: ItemId[]): Table => table('0:...R.... 7:...N....', ...items).beats(3);

  test.each<[string, () => Table, number]>([
    ['costs a life on its file', () => marked(), 2],
    ['misses a knight who has left', () => marked().hop(2, 5), 3],
    ['hits one who has come back', () => marked().hop(2, 5).hop(3, 3), 2],
    ['hits one who is away on a Strike', () => marked().put('9', 2, 5).until(3950).commit(2, 5), 2],
    ['is blocked by the Shield', () => marked('shield'), 3],
  ])('%s', (_, arrange, lives) => {
    expect(arrange().beats().state.lives).toBe(lives);
  });

  test('is no escape, so the Hole does not take the Rook', () => {
    const game = marked('hole');
    forceChance(game.state, 'hole');
    expect([game.beats().state.lives, game.scene.boss?.hp]).toEqual([2, BOSS_HP]);
  });

  test('can end the run, but the Guardian Angel saves him and leaves the Rook', () => {
    const [dead, saved] = [marked(), marked('guardian-angel')].map((game) => {
      game.state.lives = 1;
      return game.beats().scene;
    });
    expect(dead).toMatchObject({ ending: 'boss', summary: { endedBy: 'rook' } });
    expect(saved).toMatchObject({ ending: null, boss: { id: 'rook' } });
  });
});

test.each([
  ['in the open', '0:...K.... 2:..N.....', 3, 1],
  ['at the edge', '0:K....... 2:.N......', 0, 2],
  ['beside a piece', '0:...Kt... 2:..N.....', 3, 2],
])('the King %s (%s) at column %i takes %i damage', (_, drawing, column, damage) => {
  expect(table(drawing).beats().hop(column, 0).scene.boss).toMatchObject({
    hp: BOSS_HP - damage,
    cornered: damage === 2,
  });
});

test('standing on its square keeps a boss from sliding, but not from advancing', () => {
  const slide = table('0:R....... 4:...N....').beats(2).hop(2, 2).hop(3, 0).beats();
  expect(slide.drawing).toBe('0:R..N....');
  const advance = table('0:K....... 3:.....N..').beats(6).hop(4, 1).beats();
  expect(advance.drawing).toBe('1:...KN...');
});

test.each(['R', 'Q', 'K'])('%s is not Pushed, Frozen or Stunned', (letter) => {
  const game = table(`5:..${letter}..... 7:...N....`, 'glove', 'water-gun').hop(2, 5);
  fireNow(game.state, 'water-gun');
  expect(game.at(2, 5)).toMatchObject({ casing: null, stunBeats: 0 });
});

test.each([
  ['R', 'rook'],
  ['Q', 'queen'],
  ['K', 'king'],
])('%s ends the run as it steps off, on the beat that the scene counts to', (letter, id) => {
  const game = table(`5:..${letter}..... 0:.......N`, 'guardian-angel');
  Object.assign(game.state, { lives: 99, maxLives: 99 });
  const counts: number[] = [];
  for (; game.scene.boss; game.beats()) counts.unshift(game.scene.boss.beatsLeft);
  expect(counts).toEqual(counts.map((_, index) => index + 1));
  expect(game.scene).toMatchObject({ ending: 'boss', summary: { endedBy: id } });
});

test("a boss scores its HP by its row, and the Queen's pawns score and pay nothing", () => {
  const game = campaignTable('0:...Q.... 3:..N.....').beats(2).hop(1, 1);
  expect([game.state.score, game.state.purse]).toEqual([0, 0]);
  game.at(3, 0).hp = 1;
  expect(game.hop(3, 0).scene).toMatchObject({ boss: null, summary: { score: { bosses: 3 * BOSS_HP } } });
  expect([game.state.history.bossesBeaten, game.state.knight.square]).toEqual([['queen'], squareAt(3, 0)]);
});
