import { describe, expect, test, vi } from 'vitest';
import { allPieces } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import type { ItemId } from '../rules/item-ids.ts';
import type { Casing } from '../rules/scene.ts';
import { scenarioOf } from '../scenes/scenarios.ts';
import type { Scenario } from '../scenes/templates.ts';
import { type Film, film } from './board.fixture.ts';
import { BLUE, BROWN, RED, STONE, WHITE, YELLOW } from './palette.ts';

// Pixi asks for it as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));
vi.unstubAllGlobals();

const staged = (board: string, more: Partial<Scenario> = {}): Film =>
  film({ board, owns: [], triggerMs: 1300, afterMs: 0, ...more });

const isKind = (kind: Cue['kind'], item?: ItemId) => (cue: Cue) =>
  cue.kind === kind && (item === undefined || cue.item === item);
const isRelease = (cue: Cue): boolean => cue.kind === 'status' && cue.status === 'thawed';
const isChip = ({ stretch }: { stretch: number }): boolean => stretch > 0;

const tally = (values: (string | number)[]): Record<string, number> =>
  Object.fromEntries(values.map((value) => [value, values.filter((other) => other === value).length]));
const bodiesOf = (shards: { body: string }[]) =>
  tally(shards.map(({ body }) => body.replace(/^chip.*/, 'chip')));

/** The lowest pawn is cased after the first beat, and released by the second. */
function cased(casing: Casing, board: string, more?: Partial<Scenario>): Film {
  const scene = staged(board, more);
  scene.play(1100);
  Object.assign(allPieces(scene.state, 'pawn')[0] ?? {}, { casing, frozenBeats: 0 });
  return scene;
}

/** Shards that do not lean go to all sides, and none as fast as those that do. */
function expectNoLean(shards: { speedX: number; speedY: number }[]): void {
  expect(shards.some(({ speedY }) => speedY < 0) && shards.some(({ speedY }) => speedY > 0)).toBe(true);
  for (const { speedX, speedY } of shards) expect(Math.hypot(speedX, speedY)).toBeLessThan(40);
}

describe.each(['ice', 'stone'] as const)('the shards of %s', (casing) => {
  test.each([
    ['a pawn', 'f5', 0, 1],
    ['a runner', 'Uf5', 0, 1],
    ['a bishop', 'Bb5', 30, 27],
    ['a pawn that escapes', 'f1', 0, 1],
  ])('fly at 70 to 90 a second the way that %s steps', (_, board, right, down) => {
    const chips = cased(casing, board).playUntil(isRelease).filter(isChip);
    expect(chips).toHaveLength(casing === 'ice' ? 6 : 8);
    for (const { speedX, speedY } of chips) {
      const speed = (speedX * right + speedY * down) / Math.hypot(right, down);
      expect(speed).toBeGreaterThanOrEqual(70);
      expect(speed).toBeLessThanOrEqual(90);
    }
  });

  test('do not lean if the pawn is blocked', () => {
    expectNoLean(cased(casing, 'd4').playUntil(isRelease).filter(isChip));
  });

  test('do not lean if the pawn is killed', () => {
    const scene = cased(casing, 'e5', { moves: { 1300: 'e5' } });
    expectNoLean(scene.playUntil(isKind('capture')).filter(isChip));
  });

  test('are gone within a second', () => {
    const scene = cased(casing, 'f5');
    scene.playUntil(isRelease);
    scene.play(400);
    expect(scene.shards()).toHaveLength(8);
    scene.play(600);
    expect(scene.shards()).toEqual([]);
  });
});

test("the ice's two snowflakes never lean, and stone has four tones", () => {
  const flakes = cased('ice', 'f5')
    .playUntil(isRelease)
    .filter(({ body }) => body === 'flake');
  expect(flakes.map(({ speedX, speedY }) => Math.hypot(speedX, speedY) < 40)).toEqual([true, true]);
  const tones = cased('stone', 'f5')
    .playUntil(isRelease)
    .map(({ tint }) => tint);
  expect(new Set(tones)).toEqual(new Set(STONE));
});

test("the Comet's 20 shards are wild, and the flame ones cool from yellow to red", () => {
  const shards = film(scenarioOf('comet')).playUntil(isKind('fired', 'comet'));
  const wild = shards.filter(({ veer, stretch }) => veer !== 0 && stretch >= 1.4);
  expect(tally(wild.map(({ tint, coldTint }) => `${tint} ${coldTint}`))).toEqual({
    [`${BLUE} ${BLUE}`]: 5,
    [`${WHITE} ${WHITE}`]: 5,
    [`${BROWN} ${BROWN}`]: 5,
    [`${YELLOW} ${RED}`]: 5,
  });
});

test('the Broom strikes in 50 ms, after its puff, and the skull dies as a pawn does', () => {
  const scene = film({ ...scenarioOf('broom'), board: 'Sf6' });
  scene.playUntil(isKind('fired', 'broom'));
  const swing = (): number => scene.stamps('broom')[0]?.rotation ?? Number.NaN;
  scene.play(110);
  const raised = swing();
  expect(scene.stamps('dust').filter(({ y }) => y === scene.stamps('broom')[0]?.y)).toHaveLength(1);
  scene.play(30);
  const overshot = swing();
  const hitMs = scene.nowMs() + 20;
  const shards = scene.playUntil(isKind('gone', 'broom'));
  expect(scene.nowMs()).toBe(hitMs);
  expect(swing() - raised).toBeGreaterThan(1);
  expect(overshot).toBeGreaterThan(swing());
  expect(bodiesOf(shards)).toEqual({ star: 6, skull: 5 });
  expect(shards.filter(({ size }) => size === 20)).toMatchObject([{ body: 'skull' }]);
  expect(scene.stamps('skull-flash')).toHaveLength(1);
});

test('a blast, a magnet, a blade, a flame and a bolt each have a burst of their own', () => {
  const burstOf = (item: ItemId): string[] => {
    const scene = film({ ...scenarioOf(item), ...(item === 'boom' && { board: 'e5 f6' }) });
    const shards = scene.playUntil(isKind('capture', item));
    if (item === 'magnet') scene.play(240);
    const thrown = item === 'magnet' ? scene.shards().filter(({ ageMs }) => ageMs === 0) : shards;
    return Object.keys(bodiesOf(thrown)).sort();
  };
  expect((['boom', 'magnet', 'dagger', 'fire', 'lightning'] as const).map(burstOf)).toEqual([
    ['boom', 'chip', 'pawn'],
    ['magnet', 'pawn'],
    ['chip', 'dagger'],
    ['chip', 'fire'],
    ['lightning'],
  ]);
});

test('death drops effects to 0.08 of their speed for 1.1 s', () => {
  const scene = staged('f1', { lives: 1 });
  const body = scene.playUntil(isKind('end')).find(({ body }) => body === 'squire');
  const passed = (durationMs: number): number => {
    const before = body?.ageMs ?? Number.NaN;
    scene.play(durationMs);
    return (body?.ageMs ?? Number.NaN) - before;
  };
  passed(50);
  expect([passed(1100), passed(100)]).toEqual([expect.closeTo(88), expect.closeTo(100)]);
});

describe("the Angel's scene", () => {
  test('is a false death and a zoom, then his return, then the sweep, in 2.5 s', () => {
    const scene = film(scenarioOf('guardian-angel'));
    const seen = () => ({
      fallen: scene.hero.fallen,
      zoomed: scene.fx.camera.zoom.value > 1.2,
      pawns: scene.stamps('pawn').length > 0,
      angel: scene.stamps('guardian-angel').length > 0,
    });
    scene.playUntil(isKind('fired', 'guardian-angel'));
    const after = [500, 900, 300, 820].map((durationMs) => {
      scene.play(durationMs);
      return seen();
    });
    expect(after).toEqual([
      { fallen: true, zoomed: true, pawns: true, angel: false },
      { fallen: true, zoomed: true, pawns: true, angel: true },
      { fallen: false, zoomed: false, pawns: true, angel: true },
      { fallen: false, zoomed: false, pawns: false, angel: false },
    ]);
  });

  test('gives the board back to a player who moves during it', () => {
    const scene = film({ ...scenarioOf('guardian-angel'), moves: { 2300: 'b2' } });
    scene.playUntil(isKind('hop'));
    scene.play(600);
    expect([scene.hero.fallen, scene.fx.camera.zoom.value]).toEqual([false, expect.closeTo(1, 1)]);
  });
});

test('states are a row of badges, and leave the pawn its colour', () => {
  const scene = staged('f5');
  Object.assign(allPieces(scene.state, 'pawn')[0] ?? {}, {
    golden: true,
    slow: true,
    stunBeats: 2,
    veteran: true,
  });
  scene.play(100);
  const row = ['coin', 'snail', 'star', 'medal'].flatMap(scene.stamps);
  expect(row.map(({ x }) => x - (row[0]?.x ?? 0))).toEqual([0, 10, 20, 30]);
  expect(new Set(row.map(({ z }) => z)).size).toBe(1);
  expect(scene.stamps('pawn').map(({ tint }) => tint)).toEqual([undefined]);
});

test.each([
  ['each on a quiet board', 0, '1'],
  ['as one number in a crowd', 300, '2'],
])('two hits close on each other show %s', (_, count, number) => {
  const scene = staged('9e5', { owns: ['dagger', 'fencer'], shortBy: { dagger: 1 }, moves: { 1300: 'e5' } });
  scene.playUntil(isKind('hit'));
  scene.fx.shatter({ x: 0, y: 0 }, { count });
  scene.playUntil(isKind('hit', 'dagger'));
  expect(['1', '2'].flatMap(scene.stamps).map(({ name }) => name)).toEqual([number]);
});
