import { setTimeout as sleep } from 'node:timers/promises';
import { ON_ANY_CORE } from '../load/cores.ts';
import { Crowd, inLanes } from '../load/crowd.ts';
import { enter, hoofbeat, newDataDir, startHoofbeat } from '../load/hoofbeat.ts';
import type { Plan } from '../plan.ts';
import { disqualify, mediansOf, printTable, type Row } from '../report.ts';

const LANES = 64;
const SIGNALS = { crash: 'SIGKILL', deploy: 'SIGTERM' } as const;

async function measure(scale: number, { rooms, seconds, repeats }: Plan): Promise<Row[]> {
  const options = {
    pinning: ON_ANY_CORE,
    data: newDataDir(),
    flags: scale > 1 ? ['--max-rooms', String(rooms * scale)] : [],
  };
  let server = await startHoofbeat(options);
  const crowds: Crowd[] = [];
  // One crowd plays at a time, so that a machine that cannot hold them all can still fill the journal.
  while (crowds.length < scale) {
    crowds.at(-1)?.leave();
    const crowd = new Crowd(hoofbeat, server);
    crowds.push(crowd);
    await crowd.grow(rooms, LANES);
    await sleep((seconds / 10) * 1000);
    if (crowd.faults > 0) disqualify(`rooms were lost: ${JSON.stringify(crowd.tally.faults)}`);
  }
  const seats = crowds.flatMap((crowd) => crowd.seats);

  async function restart(signal: NodeJS.Signals) {
    const startMs = performance.now();
    const since = (): number => (performance.now() - startMs) / 1000;
    await server.kill(signal);
    server = await startHoofbeat(options);
    const [listening, { cpuUs, residentBytes }] = [since(), await server.usage()];
    await inLanes(seats, LANES, async ({ id, guest }) => {
      const { socket, welcome } = await enter(server.url, id, guest);
      socket.terminate();
      if (welcome.seat !== 0 || welcome.reachedMs === 0 || welcome.status.result)
        throw new Error(`Room ${id} cannot be resumed.`);
    });
    return {
      'Until all can resume, s (target: under 2)': listening,
      'CPU until then, s': cpuUs / 1e6,
      'Resident, MB': residentBytes / 1e6,
      'Until all are welcomed, s': since(),
    };
  }

  const rows: Row[] = [];
  for (const [after, signal] of Object.entries(SIGNALS)) {
    // A deploy of ten times the rooms would add minutes, and differs from a crash only in its last flush.
    if (scale > 1 && signal === 'SIGTERM') continue;
    rows.push({
      Rooms: seats.length,
      'After a': after,
      ...(await mediansOf(repeats, () => restart(signal))),
    });
  }
  await server.kill();
  return rows;
}

export async function run(plan: Plan): Promise<void> {
  const rows: Row[] = [];
  for (const scale of plan.scales) rows.push(...(await measure(scale, plan)));
  printTable('Restart with live rooms', rows);
}
