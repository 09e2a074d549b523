import type { WebSocket } from 'ws';
import { leaveServerCore } from '../load/cores.ts';
import { Crowd, inLanes } from '../load/crowd.ts';
import { enter, hoofbeat } from '../load/hoofbeat.ts';
import type { Plan } from '../plan.ts';
import { disqualify, mediansOf, printTable, type Row } from '../report.ts';

const LANES = 32;

async function measure(rooms: number, { spectators, seconds, repeats }: Plan): Promise<Row> {
  const server = await hoofbeat.start();
  const crowd = new Crowd(hoofbeat, server);
  const sockets: WebSocket[] = [];
  let frames = 0;
  try {
    await crowd.open(await crowd.makeGuests(rooms, LANES), LANES);
    const emptyBytes = await server.liveBytes();
    const visits = crowd.seats.flatMap(({ id }) => Array<string>(spectators).fill(id));
    await inLanes(visits, LANES, async (id) =>
      sockets.push((await enter(server.url, id)).socket.on('message', () => frames++)),
    );
    await crowd.play();
    const figures = await mediansOf(repeats, async () => {
      const framesBefore = frames;
      const steady = await crowd.measure(seconds / 5);
      return {
        '% of a core per room (target: under 10)': steady.serverPercent / rooms,
        'Frames per spectator-second': (frames - framesBefore) / visits.length / steady.seconds,
      };
    });
    const lost = crowd.faults + sockets.filter((socket) => socket.readyState !== socket.OPEN).length;
    if (lost > 0) disqualify(`${lost} players or spectators were lost`);
    const liveKb = ((await server.liveBytes()) - emptyBytes) / visits.length / 1000;
    return {
      Rooms: rooms,
      'Spectators in each': spectators,
      ...figures,
      'Live heap per spectator, KB': liveKb,
    };
  } finally {
    crowd.leave();
    await server.kill();
  }
}

export async function run(plan: Plan): Promise<void> {
  leaveServerCore();
  const rows: Row[] = [];
  for (const rooms of plan.scales) rows.push(await measure(rooms, plan));
  printTable('Spectators of a snake room', rows);
}
