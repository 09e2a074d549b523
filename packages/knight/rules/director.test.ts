import { seedRandom } from 'hoofbeat/rules';
import { playOffline, seededRun } from 'hoofbeat/testing';
import { describe, expect, test } from 'vitest';
import { createKnightBot } from '../bot/bot.ts';
import knight from '../game.ts';
import { ITEMS } from '../items/catalog.ts';
import { grant, queueSpawn } from '../scenes/arrange.ts';
import { beginEvent } from './context.ts';
import type { Cue } from './cues.ts';
import { droppable } from './drops.ts';
import { trayMark } from './purse.ts';
import { table } from './table.fixture.ts';
import { TUNING } from './tuning.ts';
import { rollWave, WAVES } from './waves.ts';

const { rules } = knight;

const pawnHps = (chunk: number): number[] =>
  rollWave(seedRandom(chunk), chunk).spawns.flatMap(({ kind, hp }) => (kind === 'pawn' ? [hp] : []));

describe('waves', () => {
  test('spend their whole budget', () => {
    const totals = [1, 2, 3, 4, 5, 6].map((chunk) => pawnHps(chunk).reduce((sum, hp) => sum + hp));
    expect(totals).toEqual([3, 6, 11, 6, 12, 20]);
  });

  test('speed up by triplet', () => {
    const beatsMs = Array.from({ length: 15 }, (_, index) => rollWave(seedRandom(1), index + 1).beatMs);
    expect(beatsMs).toEqual([1000, 950, 900, 950, 900, 850, 900, 900, 850, 900, 850, 800, 900, 850, 800]);
  });

  test('bring tanks from chunk 3 and skulls from chunk 4', () => {
    const hasSkull = (chunk: number): boolean =>
      rollWave(seedRandom(1), chunk).spawns.some(({ kind }) => kind === 'skull');
    expect([2, 3].map((chunk) => Math.max(...pawnHps(chunk)))).toEqual([1, 2]);
    expect([3, 4].map(hasSkull)).toEqual([false, true]);
  });

  test('rest for 4 beats after a spike', () => {
    const game = table('0:p....... 7:...N....');
    Object.assign(game.state.director, { chunk: 3, lengthBeats: 1 });
    expect(game.beats(5).scene.pieces).toHaveLength(1);
    expect(game.beats().scene.pieces).toHaveLength(2);
  });

  test('come sooner while the board has no pawn, and keep their gaps', () => {
    const game = table('5:..p..... 7:...N....');
    for (const delayMs of [5000, 7000]) queueSpawn(game.state, 0, { delayMs });
    const spawnsMs = game
      .hop(2, 5)
      .until(3000)
      .cues.flatMap(({ kind, atMs }) => (kind === 'spawn' ? [atMs] : []));
    expect(spawnsMs).toEqual([TUNING.hopMs + WAVES.emptyMs, TUNING.hopMs + WAVES.emptyMs + 2000]);
  });

  test('bring pawns that are veterans from their first beat, very late in a run', () => {
    const veterans = [3 * WAVES.firstAgingTriplet, 60].map((chunk) => {
      const game = table('7:...N....');
      game.state.director.chunk = chunk;
      queueSpawn(game.state, 0);
      return game.beats().at(0, 1).veteran;
    });
    expect(veterans).toEqual([false, true]);
  });

  test('try again while the top row is full', () => {
    const game = table('0:pppppppN');
    queueSpawn(game.state, 0);
    expect([game.until(900).count('pawn'), game.until(1300).count('pawn')]).toEqual([7, 8]);
  });

  test('are the same for everyone in a daily, however they play', () => {
    const [first, second] = ['person', 'fast'].map((level, seed) => {
      const out: Cue[] = [];
      const run = seededRun(knight, 'daily', seed, { deal: { day: '2027-01-01', seed: 7 } });
      playOffline(knight, run, [createKnightBot({ seat: 0, level, random: seedRandom(seed) })], {
        out,
        resignAtMs: 80_000,
      });
      return out.flatMap((cue) =>
        cue.kind === 'spawn' && cue.piece.kind === 'pawn' ? [cue.piece.maxHp] : [],
      );
    });
    expect(first?.length).toBeGreaterThan(25);
    expect(second?.slice(0, first?.length)).toEqual(first);
  });
});

describe('drops', () => {
  test('come when the tray reaches 4, 10 and 18', () => {
    const drops = [2, 3, 8, 9, 16, 17].map((purse) => {
      const game = table('5:..p..... 7:...N....');
      game.state.purse = purse;
      game.state.drops.earned = 0;
      return game.hop(2, 5).count('drop');
    });
    expect(drops).toEqual([0, 1, 1, 2, 2, 3]);
  });

  test('come ever more rarely after the twelfth', () => {
    expect([11, 12, 13, 14].map(trayMark)).toEqual([154, 180, 270, 405]);
  });

  test('are never owned, on the board already, or blanks', () => {
    const game = table('0:d......N', 'link');
    const allowed = (): string[] => droppable(beginEvent(ITEMS, game.state, []));
    const [never, later] = [
      ['link', 'clover', 'muscle', 'abacus'],
      ['heart', 'sword', 'web', 'broom'],
    ];
    expect([...never, ...later].filter((id) => allowed().includes(id))).toEqual([]);
    Object.assign(game.state, { lives: 2, director: { ...game.state.director, chunk: 3 } });
    expect([...never, ...later].filter((id) => allowed().includes(id))).toEqual(later);
    expect(droppable(beginEvent(ITEMS, table('0:N.......', 'wave').state, []))).toContain('muscle');
  });

  test('leave out the answers to enemies that never come, and a Finale with nothing to fire', () => {
    const game = table('0:N.......', 'meat');
    const allowed = (): string[] =>
      droppable(beginEvent(ITEMS, game.state, [])).filter((id) => /^(lasso|snow|finale)$/.test(id));
    expect(allowed()).toEqual(['snow']);
    grant(game.state, 'egg');
    expect(allowed()).toEqual(['snow', 'finale']);
  });

  test('do nothing in a trial, but count as collected', () => {
    const preset = { items: 'sword', drops: 'inert', hurt: 'yes' };
    const state = rules.start(
      { mode: 'endless', seats: 1, options: {}, day: null, dealSeed: 1, luckSeed: 1 },
      preset,
    );
    for (const id of ['trident', 'heart'] as const) grant(state, id);
    expect([rules.scene(state).damage, state.lives, state.items.length]).toEqual([2, 2, 3]);
  });
});
