import { expectToReplay, playBots } from '@hoofbeat/shared/helpers/replaying.fixture.ts';
import fc from 'fast-check';
import type { BaseCue, Entry } from 'hoofbeat/rules';
import { type Cell, DIRECTIONS, Direction, opposite, turned } from 'hoofbeat/rules';
import { playTo, resultOf, seededRun, startPlayhead } from 'hoofbeat/testing';
import { expect, test } from 'vitest';
import { createSnakeBot } from '../bot.ts';
import snake from '../game.ts';
import { startRun } from './run.fixture.ts';
import type { SnakeCue } from './state.ts';

const { rules } = snake;
const seeds = fc.nat(1_000_000);

test('one jump equals many small advances', () => {
  const property = fc.property(seeds, fc.array(fc.nat(400), { maxLength: 40 }), (seed, stridesMs) => {
    const [once, often] = [startRun('arena', 4, seed), startRun('arena', 4, seed)];
    let toMs = 0;
    for (const strideMs of stridesMs) {
      toMs += strideMs;
      rules.advance(often.state, toMs, often.cues);
    }
    rules.advance(once.state, toMs, once.cues);
    expect([often.state, often.cues]).toEqual([once.state, once.cues]);
  });
  fc.assert(property, { seed: 1 });
});

test.each(Object.keys(snake.modes))('a replay of %s equals its run, at any stride', (mode) => {
  const property = fc.property(seeds, fc.integer({ min: 7, max: 3000 }), (seed, strideMs) => {
    const run = seededRun(snake, mode, seed);
    const cues: BaseCue[] = [];
    const replay = playBots(snake, run, Array(run.header.seats).fill('easy'), createSnakeBot, cues);
    expect(Math.max(...replay.result.scores)).toBeGreaterThan(0);
    expectToReplay(snake, replay, cues, strideMs);
  });
  fc.assert(property, { seed: 2, numRuns: 10 });
});

test('any 1 to 4 keys inside one step turn on successive steps, and never reverse', () => {
  const extend = (keys: Direction[]): Direction[][] =>
    keys.length === 4 ? [keys] : [keys, ...DIRECTIONS.flatMap((key) => extend([...keys, key]))];
  for (const keys of extend([]).slice(1)) {
    const run = startRun('classic');
    run.snake().apple = { cell: 0, ring: 96 };
    const legal: Direction[] = [Direction.right];
    for (const key of keys) {
      rules.apply(run.state, 0, key, []);
      if (legal.length < 4 && key % 2 !== (legal.at(-1) as Direction) % 2) legal.push(key);
    }
    for (let step = 1; step <= 5; step++) {
      const before = run.snake().heading;
      run.step();
      expect(run.snake().heading).toBe(legal[step] ?? legal.at(-1));
      expect(run.snake().heading).not.toBe(opposite(before));
    }
    expect(run.outcome()).toBeUndefined();
  }
});

test.each([2, 4])('moving %i players on by one seat moves the result with them', (seats) => {
  const property = fc.property(seeds, (seed) => {
    const run = seededRun(snake, 'arena', seed, { seats });
    const { entries, result } = playBots(snake, run, Array(seats).fill('easy'), createSnakeBot);
    // The next seat starts on the next side of the board, so its directions turn with it.
    const moved = entries.map(
      ({ timeMs, seat, commit }): Entry => ({
        timeMs,
        seat: (seat + 1) % seats,
        commit: turned(commit as Direction, 4 / seats),
      }),
    );
    const playhead = startPlayhead(rules, run.header, run.secret);
    playTo(playhead, moved, result.durationMs);
    const byNewSeat = (values: number[]): number[] => [...values.slice(-1), ...values.slice(0, -1)];
    expect(resultOf(playhead.timeline)).toEqual({
      ...result,
      places: byNewSeat(result.places),
      scores: byNewSeat(result.scores),
    });
  });
  fc.assert(property, { seed: 3, numRuns: 15 });
});

test("a daily's n-th apple is the same for everyone, unless its cell is taken", () => {
  function apples(mode: string, player: number, level: string): Cell[] {
    const cues: SnakeCue[] = [];
    const daily = mode === 'daily' ? { day: '2027-01-01', seed: 7 } : null;
    playBots(snake, seededRun(snake, mode, player, { deal: daily }), [level], createSnakeBot, cues);
    return cues.flatMap((cue) => (cue.kind === 'eat' || cue.kind === 'rot' ? cue.cell : [])).slice(0, 30);
  }
  function alike(mode: string): number {
    const other = apples(mode, 2, 'hard');
    return apples(mode, 1, 'normal').filter((cell, index) => cell === other[index]).length;
  }
  expect(alike('daily')).toBeGreaterThan(25);
  expect(alike('classic')).toBeLessThan(3);
});
