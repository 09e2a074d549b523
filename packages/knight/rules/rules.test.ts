import fc from 'fast-check';
import { seedRandom } from 'hoofbeat/rules';
import { findMismatch, playOffline, type Replay, seededRun, withPreset } from 'hoofbeat/testing';
import { expect, test } from 'vitest';
import { createKnightBot } from '../bot/bot.ts';
import knight from '../game.ts';
import { BUYS, type Commit, sale } from './commit.ts';
import type { Cue } from './cues.ts';
import { isBoss, KNIGHT_IDS, RANK_IDS } from './ids.ts';
import { ITEM_IDS } from './item-ids.ts';
import type { SceneCard } from './scene.ts';
import type { State } from './state.ts';

const { rules } = knight;

/** Far more than any one event needs, and far less than an endless cascade gives. */
const MOST_CUES_AT_ONCE = 3000;

function brokenInvariants(state: State): string[] {
  const pieces = state.board.filter((piece) => piece !== null);
  const { knight, lives, maxLives, board } = state;
  const underKnight = knight.strike || state.ending ? null : board[knight.square];
  const invariants = {
    'each piece is on its own square': pieces.every((piece) => board[piece.square] === piece),
    'no piece is there twice': new Set(pieces.map(({ id }) => id)).size === pieces.length,
    'only a skull that he flies toward shares his square':
      !underKnight || (underKnight.kind === 'skull' && knight.airborne),
    'HP is in range': pieces.every(({ hp, maxHp }) => Number.isInteger(hp) && hp >= 1 && hp <= maxHp),
    'lives are in range': lives <= maxLives && lives >= (state.ending ? 0 : 1),
    'the boss is where the state says':
      pieces
        .filter(({ enemy }) => isBoss(enemy))
        .map(({ square }) => square)
        .join() === String(state.boss?.square ?? ''),
    'the parts add up to the score':
      Object.values(state.history.score).reduce((sum, part) => sum + part) === state.score,
    'the purse is not in debt': state.purse >= 0,
    'no item is owned twice': new Set(state.items.map(({ id }) => id)).size === state.items.length,
  };
  return Object.entries(invariants).flatMap(([name, holds]) => (holds ? [] : [name]));
}

function onCard({ excess, sales }: SceneCard, choice: number): Commit {
  const sold = sales[choice % sales.length]?.item;
  if (sold && excess > 0) return sale(sold);
  return ([...BUYS, 'heal', 'reroll'] as const)[choice % 10] ?? 'begin';
}

const games = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom('campaign', 'endless', 'daily'),
  options: fc.record({ knight: fc.constantFrom(...KNIGHT_IDS), rank: fc.constantFrom(...RANK_IDS) }),
  chunk: fc.integer({ min: 1, max: 14 }).chain((chunk) => fc.constantFrom(chunk, chunk * 2)),
  items: fc.shuffledSubarray([...ITEM_IDS]),
  moves: fc.array(
    fc.record({ waitMs: fc.nat(700), choice: fc.nat(63), strideMs: fc.integer({ min: 5, max: 200 }) }),
    { minLength: 150, maxLength: 150 },
  ),
});

test('random builds and commits keep the invariants, and one jump equals many advances on a copy', () => {
  const property = fc.property(games, ({ seed, mode, options, chunk, items, moves }) => {
    const state = rules.start(
      { mode, seats: 1, options: { ...options }, day: null, dealSeed: seed, luckSeed: ~seed },
      { items: items.join() },
    );
    Object.assign(state, { lives: 30, maxLives: 30 });
    // In the campaign the next chunk is a spike, which may have a boss.
    Object.assign(state.director, {
      chunk: mode === 'campaign' ? 2 + 3 * (chunk % 8) : chunk,
      lengthBeats: 1,
      spawns: [],
    });
    let copy: State = JSON.parse(JSON.stringify(state));
    for (const [index, { waitMs, choice, strideMs }] of moves.entries()) {
      const [cues, copyCues]: [Cue[], Cue[]] = [[], []];
      const { legal, card } = rules.scene(state);
      const commit = card ? onCard(card, choice) : (legal[choice % (legal.length + 1)]?.square ?? choice);
      expect(rules.apply(copy, 0, commit, copyCues)).toBe(rules.apply(state, 0, commit, cues));
      const toMs = state.timeMs + waitMs;
      for (let atMs = state.timeMs; atMs < toMs + strideMs; atMs += strideMs)
        rules.advance(copy, Math.min(atMs, toMs), copyCues);
      rules.advance(state, toMs, cues);
      expect(brokenInvariants(state)).toEqual([]);
      expect(cues.length).toBeLessThan(MOST_CUES_AT_ONCE);
      expect(JSON.stringify(copyCues)).toBe(JSON.stringify(cues));
      if (index % 25 === 0) copy = JSON.parse(JSON.stringify(copy));
    }
    expect(copy).toStrictEqual(state);
  });
  fc.assert(property, { seed: 89, numRuns: 60 });
});

function botRun(mode: string, level: string, seed: number, items = '', resignAtMs = 60 * 60_000): Replay {
  const bot = createKnightBot({ seat: 0, level, random: seedRandom(seed) });
  return playOffline(withPreset(knight, { items }), seededRun(knight, mode, seed), [bot], { resignAtMs });
}

test('the fastest bot with every item still loses, and its run replays', () => {
  const replay = botRun('endless', 'fast', 1, ITEM_IDS.join());
  expect(replay.result.ending).toBe('overrun');
  expect(findMismatch(withPreset(knight, { items: ITEM_IDS.join() }).rules, replay, 333)).toBeUndefined();
});

test('nothing in a header gives a head start', () => {
  const { header } = seededRun(knight, 'endless', 1);
  const options = { items: 'sword', drops: 'inert', hurt: 'yes' };
  expect(rules.start({ ...header, options })).toEqual(rules.start(header));
});

function medians(level: string): { seconds: number; score: number; items: number } {
  const results = Array.from({ length: 21 }, (_, seed) => botRun('endless', level, seed, '', 250_000).result);
  const median = (values: number[]): number => values.sort((a, b) => a - b)[10] ?? 0;
  return {
    seconds: median(results.map(({ durationMs }) => durationMs / 1000)),
    score: median(results.flatMap(({ scores }) => scores)),
    items: median(results.map(({ badges }) => badges.length)),
  };
}

test("at a person's pace, the median run lasts 2 to 4 minutes, scores 85 to 280 and collects 7 to 16 items", () => {
  expect(medians('person')).toSatisfy(
    ({ seconds, score, items }) =>
      seconds >= 120 && seconds <= 240 && score >= 85 && score <= 280 && items >= 7 && items <= 16,
  );
});

test("at a beginner's pace, it lasts over a minute and collects 3 items", () => {
  expect(medians('beginner')).toSatisfy(({ seconds, items }) => seconds > 60 && items >= 3);
});
