import { type Cell, cellAt, Direction } from 'hoofbeat/rules';
import { describe, expect, test } from 'vitest';
import snake from '../game.ts';
import { dealApples } from './apples.ts';
import { bodyIn, circle, drawnRun, type Run, startRun } from './run.fixture.ts';
import { stepHalfMs } from './state.ts';

const { rules } = snake;

function ripen(run: Run, ring: number): void {
  Object.assign(run.snake().apple ?? {}, { ring });
}

/** Row by row to and fro, from the top left corner. */
const winding = (length: number): Cell[] =>
  Array.from({ length }, (_, index) => {
    const row = Math.floor(index / 24);
    return cellAt(row % 2 === 0 ? index % 24 : 23 - (index % 24), row, 24);
  });

describe('the start', () => {
  test('is a snake of 3 at (12, 12) heading right, on 24 x 24, with a full ring', () => {
    const run = startRun('classic');
    expect(run.state.size).toBe(24);
    expect(run.snake()).toMatchObject({
      body: [12, 11, 10].map((column) => cellAt(column, 12, 24)),
      heading: Direction.right,
      apple: { ring: 96 },
    });
  });

  test.each([
    ['right', 13, 12],
    ['left', 13, 12],
    ['up', 12, 11],
    ['down', 12, 13],
  ] as const)('waits for a key, and %s leads to (%i, %i)', (key, column, row) => {
    const run = startRun('classic');
    const before = structuredClone(run.state);
    rules.advance(run.state, 60_000, []);
    expect(run.state).toEqual(before);
    expect(rules.waits(run.state)).toBe(true);
    expect(run.press(key)).toBeUndefined();
    rules.advance(run.state, 125, []);
    expect(run.snake().body[0]).toBe(cellAt(column, row, 24));
  });
});

describe('the step time', () => {
  test.each([
    [3, 125],
    [4, 123.5],
    [42, 66.5],
    [43, 65],
    [500, 65],
  ])('at length %i is %d ms', (length, stepMs) => expect(stepHalfMs(length) / 2).toBe(stepMs));

  test('follows the length after each step, and half milliseconds add up without drift', () => {
    const run = drawnRun('> > A a');
    run.step();
    ripen(run, 1000);
    Object.assign(run.snake().apple ?? {}, { cell: 500 });
    circle(run, 200);
    expect(run.state.timeMs).toBe(125 + 200 * 123.5);
  });
});

describe('the turn queue', () => {
  test('holds three turns and uses one a step', () => {
    const run = drawnRun('> > A');
    const answers = (['down', 'right', 'down', 'left'] as const).map((key) => run.press(key));
    expect(answers).toEqual([undefined, undefined, undefined, 'queue-full']);
    run.step(3);
    const after = `
      . . . .
      . . > v
      . . . A`;
    expect(run.snake().body).toEqual(bodyIn(after, run));
  });

  test('drops a turn equal or opposite to the last queued heading', () => {
    const run = drawnRun('> > A');
    const answers = (['right', 'left', 'down', 'down', 'up', 'left'] as const).map((key) => run.press(key));
    expect(answers).toEqual(['not-a-turn', 'not-a-turn', undefined, 'not-a-turn', 'not-a-turn', undefined]);
    expect(rules.scene(run.state).snakes[0]?.turns).toEqual([Direction.down, Direction.left]);
  });
});

describe('a step', () => {
  test('into a wall kills, and the head stays where it was', () => {
    const run = drawnRun('A < <');
    run.step();
    expect(run.outcome()?.ending).toBe('wall');
    expect(run.snake().body).toEqual(bodyIn('A < <', run));
  });

  test('into the body kills', () => {
    const board = `
      > > v
      . A <`;
    const run = drawnRun(board);
    run.press('up');
    run.step();
    expect(run.outcome()?.ending).toBe('body');
    expect(run.snake().body).toEqual(bodyIn(board, run));
  });

  const chasing = `
    > v
    A <`;

  test("into the tail's cell is safe", () => {
    const run = drawnRun(chasing);
    run.press('up');
    run.step();
    expect(run.outcome()).toBeUndefined();
    expect(run.snake().body[0]).toBe(0);
  });

  test("into the tail's cell kills if the snake eats on it", () => {
    const run = drawnRun(chasing);
    run.snake().apple = { cell: 0, ring: 9 };
    run.press('up');
    run.step();
    expect(run.outcome()?.ending).toBe('body');
  });

  test('onto the apple gives a point, a segment and a new apple with a full ring', () => {
    const run = drawnRun('> > A a');
    ripen(run, 2);
    run.step();
    expect(run.snake()).toMatchObject({ score: 1, body: bodyIn('> > > A', run), apple: { ring: 96 } });
    expect(run.snake().body).not.toContain(run.snake().apple?.cell);
  });

  test('tells a view where to glide from', () => {
    const run = drawnRun('> > A . a');
    run.step();
    expect(rules.scene(run.state)).toMatchObject({
      steppedAtMs: 125,
      nextStepAtMs: 250,
      snakes: [{ tailFrom: 0 }],
    });
    run.step();
    expect(run.snake().tailFrom).toBe(run.snake().body.at(-1));
  });
});

describe('an apple', () => {
  test('rots on its 96th step, and never takes the snake below 3', () => {
    const run = drawnRun('> > A');
    circle(run, 95);
    expect(run.snake().apple?.ring).toBe(1);
    circle(run, 1);
    expect(run.cues).toMatchObject([{ kind: 'rot', atMs: 96 * 125, lost: null }]);
    expect(run.snake().body).toHaveLength(3);
    expect(run.snake().apple?.ring).toBe(96);
  });

  test('rots before the head reaches it, costing a segment but no point', () => {
    const run = drawnRun('> > > A a');
    run.snake().score = 5;
    ripen(run, 1);
    run.step();
    expect(run.snake()).toMatchObject({ score: 5, body: bodyIn('. . > > A', run) });
  });

  test('that rots clears the way for the head on the same step', () => {
    const run = drawnRun(`
      > > v
      . A <`);
    ripen(run, 1);
    run.press('up');
    run.step();
    expect(run.outcome()).toBeUndefined();
  });

  test('falls evenly on the free cells', () => {
    const run = drawnRun('> > A');
    run.snake().body = winding(572);
    const counts = new Map<Cell | undefined, number>();
    for (let dealt = 0; dealt < 400; dealt++) {
      run.snake().apple = null;
      dealApples(run.state);
      const cell = run.state.snakes[0]?.apple?.cell;
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    expect([...counts.keys()].sort()).toEqual(winding(576).slice(572).sort());
    expect(Math.min(...counts.values())).toBeGreaterThan(70);
  });
});

describe('a run ends', () => {
  test('as a win with no free cell left', () => {
    const run = drawnRun('A < <');
    Object.assign(run.snake(), {
      body: winding(575).reverse(),
      apple: { cell: winding(576).at(-1), ring: 9 },
    });
    run.step();
    expect(run.outcome()?.ending).toBe('board-full');
    expect(rules.scores(run.state)).toEqual([1]);
  });

  test('after 20 minutes', () => {
    const run = drawnRun('> > A');
    while (!run.outcome()) {
      run.snake().apple = { cell: 500, ring: 96 };
      circle(run, 50);
    }
    expect([run.outcome()?.ending, run.state.timeMs]).toEqual(['time-up', 1_200_000]);
  });

  test('when its player resigns, also before the first key', () => {
    const { state, outcome } = startRun('classic');
    rules.resign(state, 0, []);
    expect(outcome()?.ending).toBe('resigned');
    expect(rules.waits(state)).toBe(false);
  });
});

test('a commit is a direction from 0 to 3', () => {
  const passes = [0, 3, 4, -1, 1.5, '1', null].map((commit) => snake.commit.safeParse(commit).success);
  expect(passes).toEqual([true, true, false, false, false, false, false]);
});
