import { startRun } from 'hoofbeat/testing';
import { expect, test } from 'vitest';
import game from '../game.ts';
import { requestOf } from './battlesnake-request.ts';

const header = { id: 'run', version: 1 };

function requestAfter(change: object) {
  const { scene } = startRun(game, { mode: 'arena', seats: 2 });
  scene.snakes[0].outAtMs = 1;
  return requestOf({ ...scene, ...change }, { header, seat: 0, turn: 0, timeoutMs: 500, latencyMs: 0 });
}

test('a snake that is out is off the board, and is still told of itself', () => {
  const { board, you } = requestAfter({});
  expect([board.snakes.map(({ id }) => id), board.food.length, you.id, you.health]).toEqual([
    ['seat-1'],
    1,
    'seat-0',
    0,
  ]);
});

test.for([
  [0, null, 0],
  [0, 120_000, 32 * 32 - 30 * 30],
  [2, null, 32 * 32 - 28 * 28],
])('%i closed rings, and a closing at %s ms, are %i hazards', ([closedRings, closesAtMs, count]) => {
  expect(requestAfter({ closedRings, closesAtMs }).board.hazards).toHaveLength(count);
});
