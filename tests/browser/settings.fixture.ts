import type { Page } from 'playwright-core';

/** Every setting as it is stored: each slider at a level, and each switch on. */
export const settingsAt = (level: number) => ({
  volume: level,
  'effects-volume': level,
  'music-volume': level,
  'effect-strength': level,
  shake: level,
  muted: level === 0,
  'safe-palette': true,
});

/** Changes stored settings under a page, as another tab does. */
export const changeSettings = (page: Page, values: Record<string, unknown>): Promise<void> =>
  page.evaluate((values) => {
    for (const [name, value] of Object.entries(values)) {
      const key = `hoofbeat.${name}`;
      localStorage.setItem(key, JSON.stringify(value));
      dispatchEvent(new StorageEvent('storage', { key }));
    }
  }, values);
