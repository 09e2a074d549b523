import { deepEqual, equal } from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkRuns } from '../endurance/crash-rounds.ts';
import { gatherCrowd } from '../endurance/crowd.ts';
import { hoofbeat } from '../server/server.fixture.ts';
import { query } from './postgres.fixture.ts';

/** Bots that play on a cluster through its proxy, while things are done to it. */
export function playOn(cluster, { bots, longestRunMs }) {
  const runs = [];
  const crowd = gatherCrowd({ url: cluster.url, bots, longestRunMs, onFinished: (run) => runs.push(run) });

  async function until(isDone: () => unknown) {
    while (!(await isDone())) await Promise.race([crowd.playing, sleep(50)]);
  }
  const sealing = async (node) => {
    const owned = new Set(await cluster.roomsOf(node));
    return [...crowd.live].filter(({ id, seals }) => owned.has(id) && seals.length > 0);
  };

  return {
    live: crowd.live,
    until,
    /** Waits until a node has runs that it has sealed, and gives them. */
    async runsOn(node) {
      let found = [];
      await until(async () => {
        found = await sealing(node);
        return found.length > 0;
      });
      return found;
    },
    /** Waits until each of these runs has been sealed on a new socket, or saved. Gives how long each took. */
    async carryOn(watched): Promise<number[]> {
      const startMs = performance.now();
      const waiting = new Map(watched.map((run) => [run, run.dials]));
      const tookMs = [];
      await until(() => {
        for (const [run, dials] of waiting) {
          if (crowd.live.has(run) && !(run.seals.at(-1)?.dial > dials)) continue;
          tookMs.push(performance.now() - startMs);
          waiting.delete(run);
        }
        return waiting.size === 0;
      });
      return tookMs;
    },
    /** Lets the runs end, and checks every seal, result and score that any node had acknowledged. */
    async finish() {
      await crowd.dismiss();
      const checked = await checkRuns(cluster.url, runs);
      const verified = await hoofbeat(['verify', '--all'], { DATABASE_URL: cluster.databaseUrl });
      equal(verified.code, 0, verified.stderr);
      const ids = runs.map(({ id }) => id);
      deepEqual(await query(cluster.databaseUrl, 'select id from live_rooms where id = any($1)', [ids]), []);
      return checked;
    },
  };
}
