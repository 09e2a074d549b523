import { describe, expect, test } from 'vitest';
import game from '../game.ts';
import { ITEMS } from '../items/catalog.ts';
import { fireNow } from '../scenes/arrange.ts';
import { commit } from './commit.ts';
import { beginEvent } from './context.ts';
import { takeForm } from './knight.ts';
import { SQUARES, squareAt } from './squares.ts';
import { table } from './table.fixture.ts';
import { TUNING } from './tuning.ts';

const { rules } = game;

describe('commits', () => {
  test('the clock waits for the first one', () => {
    const state = rules.start({
      mode: 'endless',
      seats: 1,
      options: {},
      day: null,
      dealSeed: 1,
      luckSeed: 2,
    });
    rules.advance(state, 5000, []);
    expect([state.timeMs, rules.waits(state), state.knight.square]).toEqual([0, true, squareAt(3, 7)]);
    rules.apply(state, 0, squareAt(2, 5), []);
    rules.advance(state, 309, []);
    expect(rules.scene(state).pieces).toHaveLength(0);
    rules.advance(state, 310, []);
    expect(rules.scene(state).pieces).toHaveLength(1);
  });

  test('every square but the legal ones is refused, and a refusal changes nothing', () => {
    const accepted = SQUARES.filter((square) => {
      const game = table('5:..a.h... 7:...N....');
      const before = JSON.stringify(game.state);
      const refusal = game.try(square);
      if (refusal)
        expect([refusal, JSON.stringify(game.state), game.cues]).toEqual(['illegal-square', before, []]);
      return !refusal;
    });
    expect(accepted).toEqual([squareAt(1, 6), squareAt(5, 6)]);
  });

  test.each([-1, 64, 1.5, '3', 'buy3', null, {}])('%j is not a commit', (bad) => {
    expect(commit.safeParse(bad).success).toBe(false);
  });

  test('a move resolves at once and shows at the landing', () => {
    const game = table('5:..p..... 7:...N....').commit(2, 5);
    expect([game.drawing, game.state.score]).toEqual(['5:..N.....', 1]);
    expect(game.cues.at(-1)).toMatchObject({ kind: 'capture', direct: true, atMs: 0, showMs: TUNING.hopMs });
  });

  test('of the commits made in the air, the newest plays at the landing', () => {
    expect(table('7:...N....').commit(2, 5).commit(1, 3).commit(3, 3).land().drawing).toBe('3:...N....');
  });

  test('a held commit that is illegal at the landing fizzles', () => {
    const game = table('7:...N....').commit(2, 5).commit(0, 0).land();
    expect([game.drawing, game.cues.at(-1)?.kind]).toEqual(['5:..N.....', 'fizzle']);
  });

  test.each([1, 7, 50, 159])('a commit every %i ms is no faster than the hop', (everyMs) => {
    const game = table('7:...N....');
    for (let timeMs = 0; timeMs < 3200; timeMs += everyMs)
      game.until(timeMs).try(game.scene.legal[0]?.square ?? 0);
    const takeOffs = game.cues.filter(({ kind }) => kind === 'hop').map(({ atMs }) => atMs);
    expect(takeOffs).toEqual(Array.from({ length: 20 }, (_, hop) => hop * TUNING.hopMs));
  });
});

describe('grace', () => {
  test.each([
    [TUNING.graceMs, '5:..N.....'],
    [TUNING.graceMs + 1, '5:..N..... 6:..p.....'],
  ])('%i ms after the beat, a move to the square that a pawn left gives %s', (lateMs, after) => {
    expect(
      table('5:..p..... 7:...N....')
        .until(1000 + lateMs)
        .hop(2, 5).drawing,
    ).toBe(after);
  });

  test('does not apply if another pawn has taken the square', () => {
    expect(table('4:..p..... 5:..3..... 7:...N....').beats().hop(2, 5).drawing).toBe('5:..N..... 6:..3.....');
  });
});

describe('Strikes', () => {
  test('the pawn is Stunned at the commit, hurt at the arrival, and he bounces home', () => {
    const game = table('5:..3..... 7:...N....').commit(2, 5);
    expect(game.at(2, 5)).toMatchObject({ hp: 3, stunBeats: 1 });
    expect(game.land().beats().drawing).toBe('5:..2..... 7:...N....');
    expect(game.beats().drawing).toBe('6:..2..... 7:...N....');
  });

  test('fire no capture effects and leave no flame', () => {
    const game = table('0:p....... 5:..3..... 7:...N....', 'fire', 'dagger', 'lightning')
      .arm('dagger')
      .hop(2, 5);
    expect(game.drawing).toBe('0:p....... 5:..2..... 7:...N....');
  });

  test('he lands if the pawn is gone when he arrives', () => {
    const game = table('5:..2..... 7:...N....', 'dagger').commit(2, 5);
    fireNow(game.state, 'dagger', game.cues);
    fireNow(game.state, 'dagger', game.cues);
    expect(game.land().drawing).toBe('5:..N.....');
    expect(game.cues.find(({ kind }) => kind === 'capture')).toMatchObject({ item: 'dagger' });
  });

  test('a pawn that steps into his home starts an exchange, which lasts until he can land', () => {
    const game = table('3:..5..... 4:...2.... 5:...N....').until(900).hop(2, 3);
    expect(game.drawing).toBe('3:..3..... 5:...N....');
    expect(game.state.score).toBe(2);
  });

  test('an ally keeps out of his home', () => {
    expect(table('3:..5..... 5:...N.... 6:...a....').until(900).hop(2, 3).drawing).toBe(
      '3:..4..... 5:...N.... 6:...a....',
    );
  });

  test('death ends an exchange: nothing resolves after the fatal hit', () => {
    const game = table('3:..5..... 4:...2.... 5:...N.... 7:pp......', 'dagger');
    game.state.lives = 1;
    game.until(900).commit(2, 3).until(9000);
    expect(game.cues.slice(-3).map(({ kind }) => kind)).toEqual(['escape', 'hurt', 'end']);
    expect([game.state.timeMs, game.state.lives, game.at(2, 3).hp]).toEqual([1000, 0, 5]);
    expect([game.try(0), rules.outcome(game.state)]).toEqual([
      'run-ended',
      { ending: 'overrun', places: [1], badges: ['dagger'] },
    ]);
  });
});

describe('skulls', () => {
  test('one stays put while he flies toward it, and hurts at the landing', () => {
    const game = table('5:..x..... 7:...N....').until(900).commit(2, 5).beats();
    expect([game.drawing, game.state.lives]).toEqual(['5:..x.....', 3]);
    expect([game.land().drawing, game.state.lives]).toEqual(['5:..N.....', 2]);
  });

  test('one that is destroyed meanwhile does no harm', () => {
    const game = table('5:..x..... 7:...N....').commit(2, 5);
    game.state.board[squareAt(2, 5)] = null;
    expect(game.land().state.lives).toBe(3);
  });
});

describe('forms', () => {
  test('a Rook slides up to and including the first piece, but not onto an ally', () => {
    const game = table('4:p....... 5:p....... 7:N.fda...');
    takeForm(beginEvent(ITEMS, game.state, []), 'rook');
    const reach = [squareAt(0, 6), squareAt(0, 5), squareAt(1, 7), squareAt(2, 7), squareAt(3, 7)];
    expect(game.scene.legal.map(({ square }) => square)).toEqual(reach);
    expect(game.put('a', 1, 7).scene.legal).toHaveLength(2);
  });

  test('a form warns, and then ends', () => {
    const game = table('7:N.......');
    takeForm(beginEvent(ITEMS, game.state, []), 'queen');
    for (let move = 1; move < TUNING.formMoves; move++) game.hop(move % 2, 7 - (move % 2));
    expect(game.scene.knight).toMatchObject({ form: 'queen', formWarns: true });
    expect(game.hop(0, 7).scene.knight).toMatchObject({ form: 'knight', formWarns: false });
  });
});
