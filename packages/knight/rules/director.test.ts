import { seedRandom } from 'hoofbeat/rules';
import { playOffline, seededRun } from 'hoofbeat/testing';
import { describe, expect, test } from 'vitest';
import { createKnightBot } from '../bot/bot.ts';
import knight from '../game.ts';
import { ITEMS } from '../items/catalog.ts';
import { fireNow, grant, queueSpawn } from '../scenes/arrange.ts';
import { beginEvent } from './context.ts';
import type { Cue } from './cues.ts';
import { droppable } from './drops.ts';
import { campaignTable, type Table, table } from './table.fixture.ts';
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
    const game = table('7:...N....');
    Object.assign(game.state.director, { chunk: 3, lengthBeats: 1 });
    expect(game.beats(5).scene.pieces).toHaveLength(0);
    expect(game.beats().scene.pieces).toHaveLength(1);
  });

  test('try again while the top row is full', () => {
    const game = table('0:pppppppN');
    queueSpawn(game.state, 0);
    expect([game.until(900).count('pawn'), game.until(1300).count('pawn')]).toEqual([7, 8]);
  });

  test('are the same for everyone in a daily, however they play', () => {
    const [first, second] = ['person', 'fast'].map((level, seed) => {
      const out: Cue[] = [];
      const run = seededRun(knight, 'daily', seed, { daily: { day: '2027-01-01', seed: 7 } });
      playOffline(knight, run, [createKnightBot({ seat: 0, level, random: seedRandom(seed) })], {
        out,
        resignAtMs: 80_000,
      });
      return out.flatMap((cue) =>
        cue.kind === 'spawn' && cue.piece.kind === 'pawn' ? [[cue.atMs, cue.piece.maxHp]] : [],
      );
    });
    expect(first?.length).toBeGreaterThan(25);
    expect(first).toEqual(second);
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

  test('leave out what cannot touch iron, and a Finale with nothing to fire', () => {
    const game = table('0:N.......', 'meat', 'goal-net');
    const allowed = (): string[] =>
      droppable(beginEvent(ITEMS, game.state, [])).filter((id) => /^(snow|muscle|sword|finale)$/.test(id));
    game.state.director.chunk = 3 * WAVES.firstIronTriplet;
    expect(allowed()).toEqual(['snow', 'sword', 'muscle']);
    game.state.director.chunk++;
    grant(game.state, 'egg');
    expect(allowed()).toEqual(['sword', 'finale']);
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

describe('the campaign', () => {
  /** One capture from the end of a stage. */
  function lastPawn(stage: number, gold: number): Table {
    const game = campaignTable('0:xh...... 4:..p..... 7:...N....', 'cloud');
    Object.assign(game.state.director, { chunk: stage * 3, lengthBeats: 1 });
    Object.assign(game.state, { purse: gold - 1, lives: 2 });
    return game.beats();
  }

  test('a stage ends when its board is clear, and the card stops the clock', () => {
    const game = lastPawn(1, 5);
    expect([game.scene.card, game.try('begin')]).toEqual([null, 'no-stage-card']);
    game.hop(2, 5).until(60_000);
    expect([game.state.timeMs, rules.waits(game.state), game.drawing]).toEqual([1160, true, '5:..N.....']);
    expect([game.try(0), game.try('heal'), game.try('buy0')]).toEqual([
      'stage-card-open',
      'not-enough-gold',
      'not-enough-gold',
    ]);
  });

  test('the card sells lives and one item, and Begin starts the next stage', () => {
    const game = lastPawn(1, 100).hop(2, 5);
    const offer = game.scene.card?.offers[1];
    const answers = (['heal', 'heal', 'buy1', 'buy0', 'begin'] as const).map((choice) => game.try(choice));
    expect(answers).toEqual([undefined, 'full-life', undefined, 'no-such-offer', undefined]);
    expect(game.scene).toMatchObject({
      phase: 'playing',
      items: [{ id: 'cloud' }, { id: offer?.item }],
      campaign: { stage: 2, gold: 100 - TUNING.healPrice - (offer?.price ?? 0), dropsLeft: 2 },
    });
    expect(game.scene.summons[0]).toMatchObject({ item: 'cloud', square: 4 });
  });

  test('the card takes back a Heart once he is healed', () => {
    const game = lastPawn(1, 100).hop(2, 5);
    game.state.offers = ['heart', 'egg'];
    game.try('heal');
    expect(game.state.offers).toEqual(['egg']);
  });

  test('a pony that was bought makes way for him', () => {
    const game = lastPawn(1, 1).hop(2, 5).put('h', 3, 7);
    game.try('begin');
    expect(game.drawing).toBe('5:..h..... 7:...N....');
  });

  test('snow that was about to fall and a marked Comet do not carry over', () => {
    const game = lastPawn(1, 1);
    for (const id of ['snow', 'comet'] as const) {
      grant(game.state, id);
      fireNow(game.state, id);
    }
    game.hop(2, 5).try('begin');
    expect(game.scene.summons.map(({ item }) => item)).toEqual(['cloud']);
    expect(game.beats().firings('snow')).toBe(0);
  });

  test('the last stage is a victory, with a bonus for lives and gold', () => {
    const { state } = lastPawn(5, 7).hop(2, 5);
    expect(state).toMatchObject({ ending: 'victory', score: 1 + 2 * TUNING.victoryPointsPerLife + 7 });
  });

  test('each stage drops what it announces', () => {
    const out: Cue[] = [];
    const bot = createKnightBot({ seat: 0, level: 'fast', random: seedRandom(1) });
    const { result } = playOffline(knight, seededRun(knight, 'campaign', 1), [bot], { out });
    const story = out.map((cue) =>
      cue.kind === 'spawn' && cue.piece.kind === 'drop'
        ? 'd'
        : cue.kind === 'stage' && cue.status === 'cleared'
          ? '|'
          : '',
    );
    expect([result.ending, story.join('')]).toEqual(['victory', 'dd|dd|dd|ddd|ddd|']);
  });
});
