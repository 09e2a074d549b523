import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { FIRST_BOARDS, PLAYABLE, type Visit, withVisitors } from '../load/stand.ts';
import type { Plan } from '../plan.ts';
import { mediansOf, printTable, type Row, sum } from '../report.ts';

const ROUND_TRIP_MS = 100;
/** What a board fetches once it is playable counts too. */
const AFTERMATH_MS = 1000;

const markPlayable = (page: Page) =>
  page.addInitScript((playable) => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector(playable)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => performance.mark('playable')));
    }).observe(document, { subtree: true, childList: true, attributes: true });
  }, PLAYABLE);

async function timeUntilPlayable(page: Page, path: string): Promise<number> {
  await page.goto(path);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName('playable')[0]?.startTime,
    null,
    {
      polling: 250,
    },
  );
  return mark.jsonValue();
}

/** A player who has been here before comes back, with no connection open and the service worker stopped. */
const measureLater = (visit: Visit, repeats: number) =>
  visit(ROUND_TRIP_MS, async (page, link) => {
    await markPlayable(page);
    await timeUntilPlayable(page, '/play/words/solo');
    const firstBytes = link.carried.bytesDown;
    await page.evaluate(() => navigator.serviceWorker.ready);
    const storing = {
      'With headers, KB': (link.carried.bytesDown - firstBytes) / 1000,
      'Done after, s': (await page.evaluate(() => performance.now())) / 1000,
    };
    const browser = await page.context().newCDPSession(page);
    await browser.send('ServiceWorker.enable');

    async function comeBack(path: string) {
      await page.goto('about:blank');
      await browser.send('ServiceWorker.stopAllWorkers');
      link.hangUp();
      await sleep(AFTERMATH_MS);
      const bytes = link.carried.bytesDown;
      const playableMs = await timeUntilPlayable(page, path);
      return {
        'With headers, KB': (link.carried.bytesDown - bytes) / 1000,
        'Playable after, s': playableMs / 1000,
      };
    }

    const rows: Row[] = [];
    for (const [game, mode] of Object.entries(FIRST_BOARDS)) {
      await comeBack(`/play/${game}/${mode}`);
      rows.push({ Game: game, ...(await mediansOf(repeats, () => comeBack(`/play/${game}/${mode}`))) });
    }
    printTable('Storing the rest of the arcade, behind a first visit to Word Duel', [storing]);
    printTable('A later visit (target: 0.6 s)', rows);
  });

const measure = (visit: Visit, path: string, waterfall: boolean) =>
  visit(ROUND_TRIP_MS, async (page, link) => {
    const requests: Promise<{ name: string; startMs: number; endMs: number; bytes: number }>[] = [];
    page.context().on('requestfinished', (request) => {
      const { startTime: startMs, responseEnd } = request.timing();
      const name = basename(request.url());
      requests.push(
        request
          .sizes()
          .then(({ responseBodySize: bytes }) => ({ name, startMs, endMs: startMs + responseEnd, bytes })),
      );
    });
    await markPlayable(page);
    const playableMs = await timeUntilPlayable(page, path);
    await sleep(AFTERMATH_MS);
    // What came from the cache has a size below zero.
    const fetched = (await Promise.all(requests)).filter(({ bytes }) => bytes >= 0);
    const originMs = await page.evaluate(() => performance.timeOrigin);
    if (waterfall) {
      const rows = fetched.toSorted((a, b) => a.startMs - b.startMs);
      printTable(
        path,
        rows.map(({ name, startMs, endMs, bytes }) => ({
          File: name,
          'From, ms': startMs - originMs,
          'To, ms': endMs - originMs,
          Bytes: bytes,
        })),
      );
    }
    return {
      'Compressed, KB': sum(fetched.map(({ bytes }) => bytes)) / 1000,
      'With headers, KB': link.carried.bytesDown / 1000,
      Requests: fetched.length,
      'Playable after, s': playableMs / 1000,
    };
  });

export const run = ({ repeats, waterfall = false }: Plan): Promise<void> =>
  withVisitors(async (visit) => {
    // A visitor's browser is running already, and so is the server.
    await measure(visit, '/play/words/solo', false);
    const rows: Row[] = [];
    for (const [game, mode] of Object.entries(FIRST_BOARDS))
      rows.push({
        Game: game,
        ...(await mediansOf(repeats, () => measure(visit, `/play/${game}/${mode}`, waterfall))),
      });
    printTable('First visit at 10 Mbit/s and 100 ms (targets: 250 KB, for Knight 400 KB, and 1.5 s)', rows);
    await measureLater(visit, repeats);
  });
