import { cellAt, neighbour, stepsBetween } from 'hoofbeat/rules';
import { describe, expect, test } from 'vitest';
import snake from '../game.ts';
import { circle, drawnRun, type Run, startRun } from './run.fixture.ts';
import { headOf } from './state.ts';
import { isWall } from './walls.ts';

const { rules } = snake;
const crashes = ({ cues }: Run): string[] =>
  cues.flatMap((cue) => (cue.kind === 'crash' ? `${cue.seat} ${cue.into}` : []));

test.each([2, 3, 4])('%i snakes start apart on 32 x 32, facing the middle, each with an apple', (seats) => {
  const { state } = startRun('arena', seats);
  const middle = cellAt(16, 16, 32);
  expect([state.size, rules.waits(state)]).toEqual([32, false]);
  expect(new Set(state.snakes.map(({ apple }) => apple?.cell)).size).toBe(seats);
  for (const one of state.snakes) {
    const head = headOf(one);
    expect(stepsBetween(neighbour(head, one.heading, 32), middle, 32)).toBeLessThan(
      stepsBetween(head, middle, 32),
    );
    const others = state.snakes.filter((other) => other !== one);
    expect(Math.min(...others.map((other) => stepsBetween(head, headOf(other), 32)))).toBeGreaterThan(15);
  }
});

test("all step together at the longest snake's step time", () => {
  const run = drawnRun(`
    > > A . . . .
    > > > > > > B`);
  run.step(2);
  expect(run.state.timeMs).toBe(125 + 119);
  expect(run.state.snakes.map(headOf)).toEqual([cellAt(4, 0, 32), cellAt(8, 1, 32)]);
});

test('anyone may eat an apple, and its owner gets a new one', () => {
  const run = drawnRun(`
    > > A b
    > > B .`);
  run.step();
  expect(rules.scores(run.state)).toEqual([1, 0]);
  expect([run.snake(0).apple?.ring, run.snake(1).apple?.ring]).toEqual([95, 96]);
});

test('an apple that rots costs its owner the segment', () => {
  const run = drawnRun(`
    > > > A
    > > > B`);
  Object.assign(run.snake(1).apple ?? {}, { ring: 1 });
  run.step();
  expect(run.state.snakes.map(({ body }) => body.length)).toEqual([4, 3]);
});

describe.each([
  { name: 'another snake is solid', board: '. . . v\n> > A v\n. . . B', crashed: ['A snake'] },
  { name: 'a tail that leaves is not solid', board: '> > A v\n. . . v\n. . . B', crashed: [] },
  { name: 'a tail that stays is solid', board: '> > A v\n. . . v\n. . . B\n. . . a', crashed: ['A snake'] },
  { name: 'heads that meet in a cell both die', board: '> > A . B < <', crashed: ['A head', 'B head'] },
  { name: 'heads that meet on an apple both die', board: '> > A a B < <', crashed: ['A head', 'B head'] },
  { name: 'heads that swap cells both die', board: '> > A B < <', crashed: ['A head', 'B head'] },
])('$name', ({ board, crashed }) => {
  test.each(['AB', 'BA'])('with the seats in the order %s', (order) => {
    const run = drawnRun(board.replace(/[AB]/g, (head) => (order[0] === head ? 'A' : 'B')));
    run.step();
    const expected = crashed.map((crash) => crash.replace(/[AB]/, (head) => String(order.indexOf(head))));
    expect(crashes(run)).toEqual(expected.sort());
  });
});

test('a dead snake leaves the board with its apple, and the last one alive wins', () => {
  const run = drawnRun(`
    . . . . A . . .
    > > B . ^ . . .
    . . . . ^ . . .
    > > C . . . . .`);
  run.snake(0).score = 9;
  run.step(3);
  expect(crashes(run)).toEqual(['0 wall']);
  expect([run.snake(0).apple, run.press('left', 0), run.outcome()]).toEqual([null, 'seat-out', undefined]);
  run.press('up', 1);
  run.step(2);
  expect(run.outcome()).toMatchObject({ ending: 'last-alive', places: [3, 2, 1] });
});

test.each([
  { scores: [2, 5], places: [2, 1] },
  { scores: [5, 2], places: [1, 2] },
  { scores: [3, 3], places: [1, 1] },
])('the last ones die together with scores $scores: places $places', ({ scores, places }) => {
  const run = drawnRun('> > A . B < <');
  for (const [seat, score] of scores.entries()) run.snake(seat).score = score;
  run.step();
  expect(run.outcome()).toMatchObject({ ending: 'died-together', places });
});

test('resigning takes one snake out, once, and loses whatever the scores', () => {
  const run = startRun('arena', 3);
  run.snake(2).score = 9;
  expect([rules.resign(run.state, 2, []), rules.resign(run.state, 2, [])]).toEqual([undefined, 'seat-out']);
  run.step();
  rules.resign(run.state, 0, []);
  expect(run.outcome()).toMatchObject({ ending: 'resigned', places: [2, 1, 3] });
});

test('after 2 minutes the walls close by a ring every 10 s, each with a warning', () => {
  const run = startRun('arena', 2);
  while (!run.outcome()) {
    const cell = cellAt(1, 1, 32);
    if (run.state.closedRings === 0) for (const each of run.state.snakes) each.apple = { cell, ring: 96 };
    circle(run, 1);
    expect(run.state.snakes.some(({ apple }) => apple && isWall(run.state, apple.cell))).toBe(false);
    if (run.state.timeMs === 118_000) expect(rules.scene(run.state).closesAtMs).toBe(120_000);
  }
  const walls = run.cues
    .filter(({ kind }) => kind.startsWith('walls'))
    .map(({ kind, atMs }) => `${kind} ${atMs}`);
  expect(walls.slice(0, 4)).toEqual([
    'walls-warn 117000',
    'walls-close 120000',
    'walls-warn 127000',
    'walls-close 130000',
  ]);
  expect(crashes(run)).toEqual(['0 wall', '1 wall']);
  expect(run.state.closedRings).toBe(5);
});
