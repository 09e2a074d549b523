import { type Cell, stepsBetween } from 'hoofbeat/rules';
import { describe, expect, test } from 'vitest';
import words from '../game.ts';
import { rocksOnTurn } from './deal.ts';
import { bodyIn, drawnTable, freshWord, lineUp, startTable, type Table } from './game.fixture.ts';
import { headOf, SIZE } from './state.ts';
import { turnMs } from './turn.ts';
import { startWalk, walkWord } from './walk.ts';

const { rules } = words;

function pass(table: Table, ...fruitSteps: number[]): void {
  lineUp(table, ...fruitSteps);
  table.say(freshWord(table));
}

function crash(table: Table): void {
  lineUp(table);
  table.state.hearts = [];
  table.say(freshWord(table, 20));
}

const heartsDealt = ({ cues }: Table): number => cues.filter(({ kind }) => kind === 'heart-dealt').length;

describe('alone', () => {
  test.each(['solo', 'daily'])(
    '%s has no clock, rocks or hearts, and ends at the first collision',
    (mode) => {
      const table = startTable(mode);
      for (let count = 0; count < 25; count++) pass(table, 1);
      rules.advance(table.state, 3_600_000, []);
      expect(rules.waits(table.state)).toBe(true);
      expect(table.state).toMatchObject({ timeMs: 25 * 3 * 140, rocks: [], hearts: [] });
      crash(table);
      expect(table.outcome()).toMatchObject({ ending: 'wall', places: [1] });
    },
  );

  test("a daily's n-th fruit is the same whichever words eat it", () => {
    function dealt(eaten: number[][]): Cell[] {
      const table = startTable('daily');
      for (const steps of eaten) {
        const kept = table.state.fruit.slice(steps.length);
        lineUp(table, ...steps);
        table.state.fruit.push(...kept);
        table.say(freshWord(table));
      }
      return table.cues.flatMap((cue) => (cue.kind === 'fruit-dealt' ? cue.cell : []));
    }
    expect(dealt([[1, 2, 3]])).toHaveLength(3);
    expect(dealt([[1], [], [2, 3]])).toEqual(dealt([[1, 2, 3]]));
  });
});

describe.each([0, 1])('against the AI, a collision by seat %i ends the game', (first) => {
  test.each([
    { scores: [500, 200], places: [1, 2] },
    { scores: [200, 500], places: [2, 1] },
    { scores: [300, 300], places: [1, 1] },
  ])('and scores of $scores give places $places', ({ scores, places }) => {
    const table = startTable('versus-ai', { first: String(first) });
    for (const [seat, score] of scores.entries()) table.player(seat).score = score;
    crash(table);
    expect(table.outcome()).toMatchObject({ ending: 'wall', places });
  });
});

describe('turns', () => {
  test('the first is drawn at random, unless the room names a seat', () => {
    const firsts = (options: Record<string, string>): Set<number> =>
      new Set(
        Array.from({ length: 20 }, (_, seed) => rules.scene(startTable('duel', options, seed).state).first),
      );
    expect(firsts({})).toEqual(new Set([0, 1]));
    expect([firsts({ first: '0' }), firsts({ first: '1' })]).toEqual([new Set([0]), new Set([1])]);
  });

  test('last 20 s, one less after every 4, and never under 8', () => {
    expect([1, 4, 5, 9, 48, 49, 500].map((turn) => turnMs(turn) / 1000)).toEqual([20, 20, 19, 18, 9, 8, 8]);
    const table = startTable('duel');
    for (let count = 0; count < 4; count++) pass(table);
    expect(table.state.dueAtMs).toBe(table.state.timeMs + 19_000);
  });

  test('that run out take 3 steps straight on, scored as a 3-letter word', () => {
    const { state, settle, player } = drawnTable('duel', '> > A . o');
    rules.advance(state, 19_999, []);
    expect(state.plays).toEqual([]);
    settle();
    expect(player()).toMatchObject({ score: 130, body: bodyIn('. . > > > A') });
    expect(state.mover).toBe(1);
  });

  test('add rocks from the 20th, near the head of whoever has fewer points but never within 3 steps', () => {
    expect([19, 20, 24, 25, 30].map(rocksOnTurn)).toEqual([0, 1, 1, 2, 3]);
    const table = startTable('duel');
    table.player(1).score = 900;
    while (table.state.turn < 30) {
      pass(table);
      const { rocks, turn, players } = table.state;
      expect(rocks).toHaveLength(rocksOnTurn(turn));
      for (const rock of rocks) {
        const [behind, ahead] = players.map((player) => stepsBetween(headOf(player), rock, SIZE));
        expect(behind).toBe(4);
        expect(ahead).toBeGreaterThan(3);
      }
    }
  });

  test.each(['duel', 'versus-ai'])('resigning %s loses whatever the scores', (mode) => {
    const { state, player, outcome } = startTable(mode);
    player(0).score = 5000;
    rules.resign(state, 0, []);
    expect(outcome()).toMatchObject({ ending: 'resigned', places: [2, 1] });
  });
});

describe('lives', () => {
  test('a collision costs one of 3, keeps the score, lays the snake again at 3 in the open and passes the turn', () => {
    const { state, say, player, outcome } = drawnTable('duel', '> > > > A o #');
    say('cats');
    expect(state.players).toMatchObject([{ lives: 2, score: 140 }, { lives: 3 }]);
    expect([outcome(), state.mover, player().body.length]).toEqual([undefined, 1, 3]);
    expect(walkWord(startWalk(state, 0), 'chasm')).toHaveLength(5);
    expect(stepsBetween(headOf(player(0)), headOf(player(1)), SIZE)).toBeGreaterThan(3);
  });

  test('a snake with no straight place left is cut to 3 where it lies', () => {
    const { state, say, player } = drawnTable('duel', '> v\nA <');
    const taken = state.players.flatMap(({ body }) => body);
    state.rocks = Array.from({ length: SIZE * SIZE }, (_, cell) => cell).filter(
      (cell) => !taken.includes(cell),
    );
    say('cat');
    expect(player()).toMatchObject({ lives: 2, body: bodyIn('. v\nA <') });
  });

  test('the leader who crashes three times loses', () => {
    const table = startTable('duel', { first: '0' });
    table.player(0).score = 900;
    for (const move of [crash, pass, crash, pass]) move(table);
    expect(table.outcome()).toBeUndefined();
    crash(table);
    expect(table.outcome()).toMatchObject({ ending: 'no-lives', places: [2, 1] });
    expect(rules.scores(table.state)).toEqual([900, 0]);
  });
});

describe('hearts', () => {
  test('one watermark serves both players, and its heart stays on a free cell', () => {
    const table = startTable('duel');
    for (const player of table.state.players) player.score = 870;
    pass(table, 1);
    const { hearts, fruit, players } = structuredClone(table.state);
    expect(hearts).toHaveLength(1);
    expect([...fruit, ...players.flatMap(({ body }) => body)]).not.toContain(hearts[0]);
    pass(table, 1);
    expect(rules.scores(table.state)).toEqual([1000, 1000]);
    expect(table.state.hearts).toEqual(hearts);
  });

  test.each([
    { before: 210, dealt: 0 },
    { before: 220, dealt: 1 },
    { before: 1220, dealt: 2 },
  ])('780 points on top of $before leave $dealt dealt', ({ before, dealt }) => {
    const table = startTable('duel', { first: '0' });
    table.player().score = before;
    pass(table, 1, 2, 3);
    expect(heartsDealt(table)).toBe(dealt);
  });

  test('a word that crosses two lines spawns two, also if it then collides', () => {
    const table = drawnTable('duel', '> > A o o o o o #');
    table.say('optimism');
    expect([table.player().score, table.player().lives, heartsDealt(table)]).toEqual([2700, 2, 2]);
  });

  test('a heart changes only lives, with no upper limit, and leaves the combo alone', () => {
    const [plain, lucky] = [drawnTable('duel', '> > A o . o . .'), drawnTable('duel', '> > A o + o + +')];
    for (const { say } of [plain, lucky]) say('chasm');
    expect(plain.player().score).toBe(150 + 300);
    expect(lucky.player()).toEqual({ ...plain.player(), lives: 6 });
    expect(lucky.state.hearts).toEqual([]);
  });

  test('only a duel has them', () => {
    const table = startTable('versus-ai', { first: '0' });
    table.player().score = 990;
    pass(table, 1);
    expect([heartsDealt(table), table.player().lives]).toEqual([0, null]);
  });
});

test('a duel notes each hint once for its seat', () => {
  const table = startTable('duel', { first: '0' });
  for (const move of [crash, pass, crash, pass]) move(table);
  Object.assign(table.player(), { lives: 2, score: 2000 });
  for (const move of [crash, crash]) move(table);
  expect(rules.scene(table.state).hints.map(({ name, seat }) => `${name} ${seat}`)).toEqual([
    'collision 0',
    'last-life 0',
    'heart 0',
    'heart 1',
    'collision 1',
  ]);
});

test('a scene does not tell what will be dealt', () => {
  expect(JSON.stringify(rules.scene(startTable('duel').state))).not.toContain('"words"');
});
