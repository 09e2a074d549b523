import { settings } from 'hoofbeat/view';
import { Sprite } from 'pixi.js';
import { afterEach, expect, test, vi } from 'vitest';
import { BITE_MS, Effects } from './effects.ts';

// Painting them takes a browser.
vi.mock('./art.ts', () =>
  Object.fromEntries(['apple', 'disc', 'glow', 'label'].map((label) => [label, () => new Sprite({ label })])),
);
const system = vi.hoisted(() => {
  // Pixi reads it as it loads.
  vi.stubGlobal('navigator', { userAgent: '' });
  return { reducesMotion: false };
});
vi.mock('hoofbeat/view', async (original) => ({
  ...(await original()),
  reducesMotion: () => system.reducesMotion,
}));

afterEach(() => {
  settings.effectStrength.value = 1;
  system.reducesMotion = false;
  vi.unstubAllGlobals();
});

/** What shows as the head reaches an apple. */
function bite() {
  const effects = new Effects();
  effects.eat({ x: 5, y: 5 }, 0xff0000);
  effects.update(BITE_MS);
  const shown = (label: string) => effects.layer.getChildrenByLabel(label);
  return { flash: shown('glow')[0]?.alpha ?? 0, crumbs: shown('disc').length, points: shown('label').length };
}

test('a bite flashes and scatters crumbs by the effects’ strength, and always shows its point', () => {
  const bites = [1, 0.5, 0].map((strength) => {
    settings.effectStrength.value = strength;
    return bite();
  });
  expect(bites).toEqual([
    { flash: 0.85, crumbs: 14, points: 1 },
    { flash: 0.425, crumbs: 7, points: 1 },
    { flash: 0, crumbs: 0, points: 1 },
  ]);
});

test('with reduced motion a bite does not flash', () => {
  system.reducesMotion = true;
  expect(bite().flash).toBe(0);
});
