import { equal, ok } from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../server/server.fixture.ts';
import { gatherCrowd } from './crowd.ts';

const SAMPLE_EVERY_MS = 2000;
const LEVEL_WITHIN = 1.15;

/** Lets rooms come and go, and checks that memory levels off and that no room is left. */
export async function soak({ minutes, bots }) {
  const server = await startServer({ env: { HOOFBEAT_ROOMS_PER_ADDRESS: '100000' } });
  async function measure(name: string) {
    const metrics = await (await fetch(`${server.url}/metrics`)).text();
    return [...metrics.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (.*)$`, 'gm'))].reduce(
      (sum, [, value]) => sum + Number(value),
      0,
    );
  }
  try {
    let runs = 0;
    const crowd = gatherCrowd({ url: server.url, bots, longestRunMs: 10_000, onFinished: () => runs++ });
    const samples = [];
    while (samples.length < (minutes * 60_000) / SAMPLE_EVERY_MS) {
      await Promise.race([crowd.playing, sleep(SAMPLE_EVERY_MS)]);
      samples.push({
        heap: await measure('nodejs_heap_size_used_bytes'),
        resident: await measure('process_resident_memory_bytes'),
      });
    }
    await crowd.dismiss();
    await sleep(1000);

    // The lowest sample of a stretch is the one just after a collection.
    const quarters = [0, 1, 2, 3].map((quarter) => {
      const stretch = samples.slice((samples.length * quarter) / 4, (samples.length * (quarter + 1)) / 4);
      const lowestMb = (key: string) =>
        Math.round(Math.min(...stretch.map((sample) => sample[key])) / 1e5) / 10;
      return { heapMb: lowestMb('heap'), residentMb: lowestMb('resident') };
    });
    console.table(quarters);
    for (const key of ['heapMb', 'residentMb'])
      ok(quarters[3][key] < quarters[1][key] * LEVEL_WITHIN, `${key} keeps growing`);
    equal(await measure('hoofbeat_rooms'), 0, 'rooms are left over');
    return { runs };
  } finally {
    await server.stop();
  }
}
