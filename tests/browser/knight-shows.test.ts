import { scenarioOf } from '@hoofbeat/knight/scenes/scenarios.ts';
import { expect, test } from 'vitest';
import { useRig } from './knight-rig.fixture.ts';

const openRig = useRig();

test('in the busiest frame of a fast run, the knight, every legal marker and every HP number are uncovered', async () => {
  const page = await openRig({ viewport: { width: 800, height: 560 } });
  const { shown, sunk, lengthMs } = await page.evaluate(async () => {
    const { rig } = window;
    // The effects' chances decide which frame is the busiest.
    let seed = 1;
    Math.random = () => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed / 2_147_483_647;
    };
    const measure = rig.watchCover();
    await rig.start({ seed: 3, level: 'fast' });
    // No bot lives to see the crowds of the eleventh minute by itself.
    await rig.play(Infinity, 10, () => {
      if (rig.state.timeMs < 660_000) rig.state.lives = 30;
      return rig.result() !== undefined;
    });
    await rig.play(3000, 10);
    return { shown: measure(false), sunk: measure(true), lengthMs: rig.state.timeMs };
  });
  expect(lengthMs).toBeGreaterThanOrEqual(660_000);
  expect(shown.effects).toBeGreaterThan(200);
  for (const need of ['knight', 'markers', 'numbers'] as const) {
    expect(shown.expected[need]).toBeGreaterThan(0);
    // A tank that has just been taken may still wait for its blow.
    expect(shown.clear[need].length).toBeGreaterThanOrEqual(shown.expected[need]);
    expect(Math.min(...shown.clear[need]), need).toBe(1);
  }
  // Drawn among the pieces, the same things would be covered, and this measure would tell.
  expect(Math.min(...Object.values(sunk.clear).flat())).toBeLessThan(0.5);
});

test('a charged Shield floats over the last heart, and falls off with 9 small ones when it blocks', async () => {
  const page = await openRig();
  const shields = (heart: number) => page.locator('.heart').nth(heart).locator('.heart-shield .sprite');
  await page.evaluate((scenario) => window.rig.showScenario(scenario), { ...scenarioOf('shield'), lives: 2 });
  expect(await Promise.all([0, 1, 2].map((heart) => shields(heart).count()))).toEqual([0, 1, 0]);
  const blocked = await page.evaluate(async () => {
    await window.rig.play(2050);
    const animations = document.querySelector('.hearts')?.getAnimations({ subtree: true }) ?? [];
    return animations.map((animation) => (animation as CSSAnimation).animationName);
  });
  const count = (name: string): number => blocked.filter((other) => other === name).length;
  expect(['shield-fall', 'shield-burst', 'saved-by-shield'].map(count)).toEqual([1, 9, 2]);
  await shields(1).first().waitFor({ state: 'detached' });
});
