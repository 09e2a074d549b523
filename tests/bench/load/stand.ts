import type { Page } from 'playwright-core';
import { findChromium, launchChromium } from '../../browser/chromium.fixture.ts';
import { ON_ANY_CORE } from './cores.ts';
import { startHoofbeat } from './hoofbeat.ts';
import { openSlowLink } from './slow-link.ts';

export const PLAYABLE = '.screen.playable[aria-busy="false"] canvas';
export const FIRST_BOARDS = { snake: 'classic', words: 'solo', knight: 'endless' };

type Link = Awaited<ReturnType<typeof openSlowLink>>;
export type Visit = <Figures>(
  roundTripMs: number,
  use: (page: Page, link: Link) => Promise<Figures>,
) => Promise<Figures>;

/** A server and a browser. Each visit is a stranger's, with nothing cached, over a link of its own. */
export async function withVisitors(work: (visit: Visit) => Promise<void>): Promise<void> {
  const [server, browser] = await Promise.all([
    startHoofbeat({ pinning: ON_ANY_CORE }),
    launchChromium([], findChromium()),
  ]);
  try {
    await work(async (roundTripMs, use) => {
      const link = await openSlowLink(server.url, roundTripMs);
      const page = await browser.newPage({ baseURL: link.url, viewport: { width: 800, height: 600 } });
      try {
        return await use(page, link);
      } finally {
        await page.close();
        link.close();
      }
    });
  } finally {
    await browser.close();
    await server.kill();
  }
}
