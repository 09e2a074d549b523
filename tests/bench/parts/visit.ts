import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FIRST_BOARDS, PLAYABLE, type Visit, withVisitors } from '../load/stand.ts';
import type { Plan } from '../plan.ts';
import { mediansOf, printTable, type Row, sum } from '../report.ts';

const ROUND_TRIP_MS = 100;
/** What a board fetches once it is playable counts too. */
const AFTERMATH_MS = 1000;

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
    await page.addInitScript((playable) => {
      new MutationObserver((_changes, observer) => {
        if (!document.querySelector(playable)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => performance.mark('playable')));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    }, PLAYABLE);
    await page.goto(path);
    const playableMs = await (
      await page.waitForFunction(() => performance.getEntriesByName('playable')[0]?.startTime, null, {
        polling: 250,
      })
    ).jsonValue();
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
    printTable('First visit at 10 Mbit/s and 100 ms (targets: 250 KB, for Knight 400 KB, and 2 s)', rows);
  });
