import { cpSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gameNamed, hostedAtVersion } from '../../../apps/server/src/games/find.ts';
import { openDatabase } from '../../../apps/server/src/store/open.ts';
import { storeOn } from '../../../apps/server/src/store/store.ts';
import { withAimTrail } from '../../golden/aim-trail.ts';
import { keepCoresAwake, ON_ANY_CORE, stolenSeconds } from '../load/cores.ts';
import { newDataDir, startHoofbeat } from '../load/hoofbeat.ts';
import { runLasting } from '../load/long-run.ts';
import { addOldRooms, type OldRoom, RecordedPlayer, SPREAD_MS } from '../load/old-rooms.ts';
import type { Plan } from '../plan.ts';
import { disqualify, median, mediansOf, note, printTable, type Row } from '../report.ts';

const SIGNALS = { crash: 'SIGKILL', deploy: 'SIGTERM' } as const;
/** With the play before the restart, they are ten minutes old on average when it comes. */
const AGE_MS = 580_000;
const DIFFERENT_RUNS = 4;
/** Long enough for the server to have taken each room's latest snapshot itself. */
const PLAY_BEFORE_MS = 16_000;
const PLAY_AFTER_MS = 3000;
const GIVE_UP_MS = 20_000;
const FRAME_MS = 50;

const WATCHED = { pinning: ON_ANY_CORE, env: { WATCH_EVENT_LOOP: '1' } };

async function measure(seeded: string, rooms: OldRoom[], signal: NodeJS.Signals) {
  const data = newDataDir();
  cpSync(seeded, data, { recursive: true });
  let server = await startHoofbeat({ ...WATCHED, data });
  const players = rooms.map((room) => new RecordedPlayer(server.url, room));
  const frames = setInterval(() => {
    for (const player of players) player.update(performance.now());
  }, FRAME_MS);

  async function allPlay(sinceMs: number): Promise<number[]> {
    while (players.some(({ resumedAtMs }) => resumedAtMs <= sinceMs)) {
      if (performance.now() - sinceMs > GIVE_UP_MS) throw new Error('Not all rooms play.');
      await sleep(FRAME_MS);
    }
    return players.map(({ resumedAtMs }) => (resumedAtMs - sinceMs) / 1000);
  }

  try {
    await allPlay(performance.now());
    await sleep(PLAY_BEFORE_MS);
    const startMs = performance.now();
    const stolenBefore = stolenSeconds();
    await server.kill(signal);
    server = await startHoofbeat({ ...WATCHED, data, flags: ['--port', new URL(server.url).port] });
    const rebuilt = (performance.now() - startMs) / 1000;
    const seconds = await allPlay(startMs);
    const stolen = (stolenSeconds() - stolenBefore) / Math.max(...seconds);
    await sleep(PLAY_AFTER_MS);
    const fault = players.find(({ fault, link }) => fault ?? link.failure);
    if (fault) disqualify(`a room was lost: ${fault.fault ?? fault.link.failure}`);
    const figures = {
      'Rebuilt after, s': rebuilt,
      'Half play after, s': median(seconds),
      'All play after, s (target: under 5)': Math.max(...seconds),
      'Longest block, ms (target: under 100)': await server.longestBlockMs(),
      'Resident, MB': (await server.usage()).residentBytes / 1e6,
      'Taken by the host, %': 100 * stolen,
    };
    note(signal, figures);
    return figures;
  } finally {
    clearInterval(frames);
    for (const { link } of players) link.close();
    await server.kill();
    rmSync(data, { recursive: true });
  }
}

export async function run({ restarted: count, rules, repeats, seed }: Plan): Promise<void> {
  const version = rules ?? gameNamed('knight').game.rules.version;
  const kind = { hosted: await hostedAtVersion('knight', version), mode: 'endless', level: 'fast' };
  const runs = [];
  while (runs.length < DIFFERENT_RUNS) {
    const run = await runLasting(
      kind,
      AGE_MS + SPREAD_MS + PLAY_BEFORE_MS + PLAY_AFTER_MS + 5000,
      seed + 1000 * runs.length,
    );
    runs.push({ ...run, samples: withAimTrail(run).samples });
  }
  const seeded = newDataDir();
  const store = storeOn(await openDatabase(seeded, { create: true }));
  const rooms = await addOldRooms(store, runs, count, AGE_MS);
  await store.close();
  const rows: Row[] = [];
  keepCoresAwake();
  for (const [after, signal] of Object.entries(SIGNALS))
    rows.push({ 'After a': after, ...(await mediansOf(repeats, () => measure(seeded, rooms, signal))) });
  printTable(
    `Restart with ${count} Knight rooms that are ten minutes old, of rules version ${version}`,
    rows,
  );
}
