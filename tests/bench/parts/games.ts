import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import { BOTS_ARRIVE_WITHIN_MS, keepBotsPlaying } from '../load/bots.ts';
import { leaveServerCore } from '../load/cores.ts';
import { costOf } from '../load/crowd.ts';
import { startHoofbeat } from '../load/hoofbeat.ts';
import type { Plan } from '../plan.ts';
import { disqualify, mediansOf, printTable, type Row } from '../report.ts';

/** Whole clients cost the generator more than circling snakes do, so there is a share of the usual rooms. */
const KINDS = [
  { request: { game: 'knight', mode: 'endless', level: 'person' }, share: 1 / 4 },
  { request: { game: 'words', mode: 'duel', level: 'normal' }, share: 1 / 8 },
];
const WARM_UP_MS = 4000;

async function measure(request: RoomRequest, rooms: number, { seconds, repeats }: Plan): Promise<Row> {
  const server = await startHoofbeat();
  const { seen, dismiss } = keepBotsPlaying(server.url, request, rooms);
  try {
    await sleep(BOTS_ARRIVE_WITHIN_MS + WARM_UP_MS);
    const figures = await mediansOf(repeats, async () => {
      const before = { ...seen };
      const cost = await costOf(server, () => sleep((seconds / 3) * 1000));
      const roomSeconds = rooms * cost.seconds;
      return {
        'CPU per room-second, µs': cost.cpuUs / roomSeconds,
        'Payload down per client, B/s': (seen.bytesDown - before.bytesDown) / roomSeconds / seen.people,
        'Frames up per room-second': (seen.framesUp - before.framesUp) / roomSeconds,
        'Generator, % of a core': cost.generatorPercent,
      };
    });
    if (seen.failures.length > 0) disqualify(`${seen.failures.length} rooms failed: ${seen.failures[0]}`);
    return {
      Game: `${request.game} ${request.mode}`,
      Rooms: rooms,
      ...figures,
      'Runs finished': seen.finished,
    };
  } finally {
    dismiss();
    await server.kill();
  }
}

export async function run(plan: Plan): Promise<void> {
  leaveServerCore();
  const rows: Row[] = [];
  for (const { request, share } of KINDS)
    rows.push(await measure(request, Math.ceil(plan.rooms * share), plan));
  printTable('Knight rooms and duels', rows);
}
