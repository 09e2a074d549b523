import { describe, expect, test, vi } from 'vitest';
import game from '../game.ts';
import { allPieces } from '../rules/board.ts';
import { ITEM_IDS, type ItemId } from '../rules/item-ids.ts';
import { CAST_IDS, type CastId } from './cast.ts';
import { type ScenarioPlayback, startScenario } from './playback.ts';
import { readPlacement } from './position.ts';
import { scenarioOf } from './scenarios.ts';

const { rules } = game;

/** The scenes that are about losing a life. */
const HURTING: ItemId[] = ['guardian-angel', 'finale'];

/** What a player would see of the game itself, ten times a second. */
function film({ state, playTo }: ScenarioPlayback, lengthMs: number): string[] {
  return Array.from({ length: Math.floor(lengthMs / 100) }, (_, index) => {
    playTo((index + 1) * 100);
    const { pieces, knight, lives, maxLives, score, tray } = rules.scene(state);
    const seen = pieces.map((it) => [it.kind, it.square, it.hp, it.golden, it.slow, it.casing, it.stunBeats]);
    return JSON.stringify([seen, knight.square, knight.form, lives, maxLives, score, tray]);
  });
}

describe.each(ITEM_IDS)('%s', (id) => {
  const scenario = scenarioOf(id);
  const lengthMs = scenario.triggerMs + scenario.afterMs;

  test('fires within a beat of its trigger, amid the march, by legal moves', () => {
    const apply = vi.spyOn(rules, 'apply');
    const cues = startScenario(scenario).playTo(lengthMs);
    const refusals = apply.mock.results.map(({ value }) => value).filter(Boolean);
    apply.mockRestore();

    const firedMs = cues.find(({ kind, item }) => kind === 'fired' && item === id)?.atMs;
    expect(firedMs).toBeGreaterThanOrEqual(scenario.triggerMs);
    expect(firedMs).toBeLessThanOrEqual(scenario.triggerMs + 1000);
    expect(refusals).toEqual([]);
    const count = (kind: string): number => cues.filter((cue) => cue.kind === kind).length;
    expect(count('beat')).toBeGreaterThanOrEqual(3);
    expect(count('hurt')).toBe(Number(HURTING.includes(id)));
    expect(count('end')).toBe(0);
  });

  test('plays out differently without the item', () => {
    const control = startScenario(scenario);
    control.state.items = control.state.items.filter((memory) => memory.id !== id);
    for (const drop of allPieces(control.state, 'drop')) if (drop.item === id) drop.item = null;
    expect(film(control, lengthMs)).not.toEqual(film(startScenario(scenario), lengthMs));
  });

  test('plays the same in one jump as in small ones', () => {
    const [jumped, stepped] = [startScenario(scenario), startScenario(scenario)];
    film(stepped, lengthMs);
    for (const { playTo } of [jumped, stepped]) playTo(lengthMs);
    expect(stepped.state).toEqual(jumped.state);
  });
});

test.each([
  ['coin', [1, 3, 3]],
  ['mushroom', [4]],
] as const)("the %s's scene goes on to the captures that its card is about", (id, points) => {
  const scenario = scenarioOf(id);
  const cues = startScenario(scenario).playTo(scenario.triggerMs + scenario.afterMs);
  expect(cues.flatMap((cue) => (cue.kind === 'capture' ? cue.points : []))).toEqual(points);
});

/** The cues that each scene is there to show, in order. */
const SHOWN: Record<CastId, string> = {
  pawn: 'capture hit capture',
  runner: 'capture',
  bishop: 'capture',
  'shield-bearer': 'blocked capture',
  splitter: 'capture split capture',
  rook: 'slide sweep hit',
  queen: 'summon hit slide',
  king: 'hit flee cornered hit',
  squire: 'capture capture',
  lancer: 'capture hit capture',
  camel: 'capture trample capture capture capture',
  zebra: 'capture trample capture capture',
  monk: 'capture capture',
  merchant: 'capture capture',
};

test.each(CAST_IDS)('the scene of the %s shows what sets it apart, by legal moves', (id) => {
  const scenario = scenarioOf(id);
  const apply = vi.spyOn(rules, 'apply');
  const cues = startScenario(scenario).playTo(scenario.triggerMs + scenario.afterMs);
  const refusals = apply.mock.results.map(({ value }) => value).filter(Boolean);
  apply.mockRestore();
  const told = cues.map((cue) => (cue.kind === 'boss' && cue.status === 'made' ? cue.move.kind : cue.kind));
  const story = told.filter((kind) =>
    /capture|hit|blocked|split|trample|slide|sweep|summon|flee|cornered|hurt/.test(kind),
  );
  expect([refusals, story.join(' ')]).toEqual([[], SHOWN[id]]);
});

test('a placement is read as in chess, and a slip is named', () => {
  expect(readPlacement('2/5a8')).toEqual({ kind: 'pawn', square: 0, traits: { hp: 2, maxHp: 5 } });
  expect(readPlacement('Sh1')).toMatchObject({ kind: 'skull', square: 63 });
  expect(() => readPlacement('e9')).toThrow('"e9" is not a piece on a square');
});
