import { playBots, startRun } from 'hoofbeat/testing';
import { expect, test } from 'vitest';
import game from './game.ts';
import { slidingBlock, TIME_TO_DROP_MS } from './rules.ts';

test('a block that lands squarely keeps its width', () => {
  const run = startRun(game);
  run.commit('drop');
  run.advanceUntil((tower) => slidingBlock(tower).left === tower.floors[0].left + 3);
  run.commit('drop');
  expect(run.scene.floors[0]).toEqual({ left: 130, width: 220 });
  expect(run.cues.at(-1)).toMatchObject({ kind: 'perfect', floor: 2 });
});

test('what sticks out falls off', () => {
  const run = startRun(game);
  run.commit('drop');
  run.advanceUntil((tower) => slidingBlock(tower).left === 150);
  run.commit('drop');
  expect(run.scene.floors[0]).toEqual({ left: 150, width: 200 });
  expect(run.cues.at(-1)).toMatchObject({ kind: 'cut', left: 350, width: 20 });
});

test('the clock starts with the first drop, and ends a run that dawdles', () => {
  const run = startRun(game);
  run.advance(60_000);
  expect(run.result).toBeUndefined();
  run.commit('drop');
  run.advance(60_000);
  expect(run.result).toMatchObject({ ending: 'too-slow', scores: [1], durationMs: TIME_TO_DROP_MS });
});

test.for(Object.keys(game.modes))('the bot builds a tower in %s, and its run replays', async (mode) => {
  const { result } = await playBots(game, { mode });
  expect(result.scores[0]).toBeGreaterThan(5);
});
