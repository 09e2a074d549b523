import { seedRandom } from 'hoofbeat/rules';
import { findMismatch, playOffline, seededRun, startRun } from 'hoofbeat/testing';
import { describe, expect, test } from 'vitest';
import { createKnightBot } from '../../bot/bot.ts';
import knight from '../../game.ts';
import { grant, place } from '../../scenes/arrange.ts';
import { columnOf, squareAt } from '../squares.ts';
import { TUNING } from '../tuning.ts';
import { VERSUS } from './tuning.ts';

const SEEDS = [1, 2, 3, 4, 5, 6];

/** Each of the players is a level and the seed of its bot. */
function match(seed: number, players: [string, number][]) {
  const bots = players.map(([level, own], seat) => createKnightBot({ seat, level, random: seedRandom(own) }));
  const out = [];
  return { ...playOffline(knight, seededRun(knight, 'versus', seed), bots, { out }), out };
}

function start(options = {}) {
  const run = startRun(knight, { mode: 'versus', options });
  return { run, boards: run.state.sides.map(({ board }) => board) };
}

/** Has the first seat capture pawns that are put in its way, one hop after another. */
function captureAlong({ run, boards }, squares: number[], gapMs = TUNING.hopMs): void {
  for (const square of squares) {
    place(boards[0], 'pawn', square);
    run.commit(square, 0);
    run.advance(gapMs);
  }
}

const PATH = [squareAt(2, 5), squareAt(4, 4), squareAt(6, 5), squareAt(5, 7)];

describe('a match', () => {
  test.for(SEEDS)(
    'with its seats swapped has its result swapped, and replays in any stride: seed %i',
    (seed) => {
      const players = [
        ['person', seed],
        [seed % 2 ? 'person' : 'expert', ~seed],
      ];
      const played = match(seed, players);
      const { result } = match(seed, players.toReversed());
      expect(played.result).toEqual({
        ...result,
        places: result.places.toReversed(),
        scores: result.scores.toReversed(),
      });
      expect(result.places.toSorted()).toEqual([1, 2]);
      for (const strideMs of [17, 1000]) expect(findMismatch(knight.rules, played, strideMs)).toBeUndefined();
    },
  );

  test('of two who play alike is a draw', () => {
    const { result } = match(1, Array(2).fill(['expert', 7]));
    expect(result).toMatchObject({ ending: 'both-fell', places: [1, 1] });
    expect(result.scores[0]).toBeGreaterThan(100);
  });

  test('deals both boards the same waves at the same time, and the same drops, however differently they play', () => {
    const { run, boards } = start();
    const bot = createKnightBot({ seat: 0, level: 'fast', random: seedRandom(1) });
    for (const board of boards) Object.assign(board, { lives: 999, maxLives: 999 });
    const waves = [[], []];
    const firstDrops = [];
    for (let ms = 0; ms < 150_000; ms += 50) {
      const commit = bot.decide(run.scene, ms);
      if (commit !== undefined) run.commit(commit, 0);
      if (ms === 60_000) boards[1].drops.earned = ++boards[1].drops.due;
      run.advance(50);
      for (const [seat, { director, board }] of boards.entries()) {
        const spawns = director.spawns.filter(({ atMs }) => atMs > ms + 250);
        waves[seat][director.chunk - 1] ??= JSON.stringify(spawns);
        const drops = board.filter((piece) => piece?.kind === 'drop').map(({ item }) => item);
        if (drops.length > 0) firstDrops[seat] ??= drops;
      }
    }
    expect(waves[0].length).toBeGreaterThan(5);
    expect(waves[1]).toEqual(waves[0]);
    expect(firstDrops[0]).toHaveLength(VERSUS.choices);
    expect(firstDrops[1].filter((item) => firstDrops[0].includes(item)).length).toBeGreaterThanOrEqual(2);
  });

  test('begins by itself, with the plain knight and the lives of each handicap', () => {
    const { run } = start({ handicap1: '3' });
    run.advance(500);
    expect(run.scene.boards).toMatchObject([
      { lives: 5, items: [], damage: 1, pieces: [{ kind: 'pawn' }] },
      { lives: 8, items: [], damage: 1, pieces: [{ kind: 'pawn' }] },
    ]);
  });

  test('goes on for the winner for a moment after a fall, which decides it', () => {
    const { run, boards } = start();
    boards[0].lives = 1;
    place(boards[0], 'pawn', squareAt(0, 7));
    run.advanceUntil(({ boards }) => boards[0].ending);
    run.advance(VERSUS.lastMs / 2);
    expect([run.result, run.commit(PATH[0], 0), run.commit(PATH[0], 1)]).toEqual([
      undefined,
      'seat-out',
      undefined,
    ]);
    run.resign(1);
    expect(run.result).toMatchObject({ ending: 'last-standing', places: [2, 1] });
  });

  test('goes to the higher score if both fall on one beat', () => {
    const game = start();
    captureAlong(game, [PATH[0]]);
    for (const board of game.boards) {
      board.lives = 1;
      place(board, 'pawn', squareAt(0, 7));
    }
    game.run.advance(2000);
    expect(game.run.result).toMatchObject({ ending: 'both-fell', places: [1, 2] });
  });

  test.for([0, 1])('is lost by resigning, whatever the score: seat %i', (seat) => {
    const game = start();
    captureAlong(game, [PATH[0]]);
    game.run.resign(seat);
    expect([game.run.result.ending, game.run.result.places[seat]]).toEqual(['resigned', 2]);
  });
});

describe('a pawn', () => {
  test('is sent by every second direct capture of a combo, and comes down its column after the warning', () => {
    const game = start();
    const { run, boards } = game;
    captureAlong(game, PATH);
    const arrivals = [1, 3].map((hop) => ({
      column: columnOf(PATH[hop]),
      hp: 1,
      arrivesMs: hop * TUNING.hopMs + VERSUS.warningMs,
    }));
    expect(run.scene.incoming).toEqual([[], arrivals]);
    const sentOn = () => boards[1].board.filter((piece) => piece?.worth === 0);
    run.advance(arrivals[0].arrivesMs - 1 - run.state.timeMs);
    expect(sentOn()).toEqual([]);
    run.advance(1);
    expect([sentOn().length, run.scene.incoming[1]]).toEqual([1, [arrivals[1]]]);
  });

  test('is not sent by captures too far apart, nor by an item', () => {
    const slow = start();
    captureAlong(slow, PATH, TUNING.comboMs + 1);
    const armed = start();
    grant(armed.boards[0], 'scissors');
    place(armed.boards[0], 'pawn', squareAt(3, 6));
    captureAlong(armed, [PATH[0]]);
    expect(armed.boards[0].combo.count).toBe(2);
    for (const { run } of [slow, armed]) expect(run.cues.filter(({ kind }) => kind === 'sent')).toEqual([]);
  });

  test('has 3 more HP for each minute, and pays nothing', () => {
    const { out } = match(1, [
      ['expert', 1],
      ['expert', 2],
    ]);
    const unpaid = out.filter(({ kind, points }) => kind === 'capture' && points === 0);
    const bornMs = ({ seat, piece }) =>
      out.find((cue) => cue.kind === 'spawn' && cue.seat === seat && cue.piece.id === piece.id).atMs;
    expect(unpaid.filter(({ piece }) => piece.maxHp >= 7).length).toBeGreaterThan(0);
    for (const cue of unpaid)
      expect(cue.piece.maxHp).toBe(1 + Math.floor((bornMs(cue) - VERSUS.warningMs) / 20_000));
  });

  test('waits while the top row is full', () => {
    const game = start();
    captureAlong(game, PATH.slice(0, 2));
    for (let column = 0; column < 8; column++) place(game.boards[1], 'flame', column, { left: 3 });
    game.run.advance(3000);
    expect(game.run.scene.incoming[1]).toHaveLength(1);
    game.run.advance(2500);
    expect(game.run.scene.incoming[1]).toEqual([]);
  });
});
