import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { useSite } from './browser.fixture.ts';
import { serveRig } from './knight.fixture.ts';

/** Gives a test file the way to open the rig in a new page. */
export function useRig(deviceScaleFactor = 1): (options?: BrowserContextOptions) => Promise<Page> {
  // The rig leaves out unseen frames by itself.
  const site = useSite({ deviceScaleFactor, alwaysShowsPixels: true });
  let served: Awaited<ReturnType<typeof serveRig>>;
  beforeAll(async () => {
    served = await serveRig();
  });
  afterAll(() => served?.stop());
  return (options = {}) => site.visit('/', { ...options, baseURL: served.url });
}
