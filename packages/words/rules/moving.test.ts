import { cellAt, columnOf, Direction, rowOf } from 'hoofbeat/rules';
import { describe, expect, test } from 'vitest';
import words from '../game.ts';
import { bodyIn, drawnTable, freshWord, lineUp, startTable } from './game.fixture.ts';
import { SIZE } from './state.ts';

const { rules } = words;

test('two snakes of 3 start mirrored on 16 x 16, among 8 fruit', () => {
  const { state, player } = startTable('duel');
  const mirrored = player(0).body.map((cell) => cellAt(15 - columnOf(cell, 16), 15 - rowOf(cell, 16), 16));
  expect([SIZE, mirrored.length]).toEqual([16, 3]);
  expect(player(1)).toMatchObject({ body: mirrored, heading: Direction.left });
  expect(new Set([...state.fruit, ...player(0).body, ...mirrored]).size).toBe(8 + 6);
});

describe('steering', () => {
  const board = `
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    > > A . . . . . .`;

  function path(word: string, language?: string): string {
    const { state, player } = drawnTable('solo', board, language);
    const names = Object.keys(Direction);
    rules.apply(state, 0, word, []);
    const headings = [...word.normalize()].map((_, index) => {
      rules.advance(state, index * 140, []);
      return names[player().heading];
    });
    return headings.join(' ');
  }

  test.each([
    ['drum', 'down right up up'],
    ['cat', 'right right right'],
    ['lap', 'right right right'],
    ['dull', 'down down left left'],
    ['mudra', 'right up up right right'],
  ])('heading right, %s goes %s, a letter every 140 ms', (word, expected) =>
    expect(path(word)).toBe(expected),
  );

  test.each(['NFC', 'NFD'])('an accented letter in %s steers as its base letter', (form) => {
    expect(path('túnel'.normalize(form), 'pt')).toBe('right up up up left');
  });

  test('the second step comes at 140 ms and no sooner', () => {
    const { state } = drawnTable('solo', board);
    rules.apply(state, 0, 'cat', []);
    rules.advance(state, 139, []);
    expect(state.plays[0]?.steps).toBe(1);
  });
});

describe('a collision stops the word', () => {
  test.each([
    { into: 'wall', word: 'cusp', board: '> > A . o', steps: 2 },
    { into: 'body', word: 'dlua', board: '> > > > A', steps: 3 },
    { into: 'rock', word: 'cats', board: '> > A . # o', steps: 2 },
    { into: 'snake', word: 'cats', board: '> > A . v o\n. . . . v\n. . . . B', steps: 2 },
  ])('at a $into', ({ into, word, board, steps }) => {
    const { state, say, outcome, player } = drawnTable('versus-ai', board);
    say(word);
    expect(state.plays).toMatchObject([{ word, steps, collision: into }]);
    expect([outcome()?.ending, player().score]).toEqual([into, 0]);
  });
});

test("the tail's cell is safe, unless the snake grows on that step", () => {
  const safe = drawnTable('solo', '> v\nA <');
  safe.say('urd');
  expect(safe.outcome()).toBeUndefined();
  const growing = drawnTable('solo', '> v\nA <');
  growing.state.fruit = [0];
  growing.say('urd');
  expect(growing.outcome()?.ending).toBe('body');
});

test('the n-th fruit of a word gives a segment and n times (100 + 10 a letter), and is dealt again', () => {
  const table = drawnTable('solo', '> > A o . o o');
  table.say('chasm');
  expect(table.cues.flatMap((cue) => (cue.kind === 'eat' ? cue.points : []))).toEqual([150, 300, 450]);
  expect(table.player()).toMatchObject({ score: 900, body: bodyIn('. . > > > > > A') });
  expect(new Set([...table.state.fruit, ...table.player().body]).size).toBe(8 + 6);
  lineUp(table, 1);
  table.say('cat');
  expect(table.player().score).toBe(900 + 130);
});

describe('words', () => {
  test.each([
    ['en', 'drum', ['DRUM', ' Drum ', 'drum\u00a0', 'ｄｒｕｍ']],
    ['en', 'cafe', ['café', 'cafe\u0301']],
    ['pt', 'ação', ['AÇÃO', ' Ação ', 'ação'.normalize('NFD')]],
  ])('in %s, %s is the same however it is typed', (language, clean, forms) => {
    const plain = startTable('solo', { language });
    plain.say(clean);
    for (const form of forms) {
      const typed = startTable('solo', { language });
      typed.say(form);
      expect(typed.state).toEqual(plain.state);
      expect(typed.say(clean)).toBe('already-used');
    }
  });

  test('a refusal names its cause and costs nothing', () => {
    const { state, say } = startTable('duel', { first: '0' });
    say('cat');
    const before = structuredClone(state);
    const answers = [say(' at '), say('a'.repeat(21)), say('Cat'), rules.apply(state, 0, 'map', [])];
    expect(answers).toEqual(['too-short', 'too-long', 'already-used', 'not-your-turn']);
    expect(state).toEqual(before);
    expect(rules.apply(state, 1, 'a'.repeat(20), [])).toBeUndefined();
    expect(rules.apply(state, 1, 'map', [])).toBe('still-moving');
  });

  test.each(Object.keys(words.modes))('have no cap in %s: word 41 is like any other', (mode) => {
    const table = startTable(mode);
    for (let count = 1; count <= 200; count++) {
      lineUp(table, 2);
      expect(table.say(freshWord(table))).toBeUndefined();
      expect(table.state.plays.at(-1)).toMatchObject({ steps: 3, points: 130 });
    }
    expect(table.outcome()).toBeUndefined();
  });
});
