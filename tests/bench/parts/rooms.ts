import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { compared, interleave } from '../load/comparison.ts';
import type { Contender } from '../load/contender.ts';
import { leaveServerCore } from '../load/cores.ts';
import { Crowd, contendersOf, costOf } from '../load/crowd.ts';
import { hoofbeat } from '../load/hoofbeat.ts';
import { printProfile } from '../load/profile.ts';
import type { Server } from '../load/server.ts';
import type { Plan } from '../plan.ts';
import { disqualify, note, printTable, shown } from '../report.ts';

const LANES = 64;
/** For the last of a server's start to end, and later for its compiler. */
const SETTLE_MS = 2000;

/** Each is made a guest as their room opens. */
const newcomers = (count: number): string[] => Array(count).fill('');

async function measure(contender: Contender, { rooms, age, seconds }: Plan) {
  const server = await contender.start();
  const crowd = new Crowd(contender, server);
  try {
    await sleep(SETTLE_MS);
    const [empty, emptyLiveBytes] = [await server.usage(), await server.liveBytes()];
    const opening = await costOf(server, () => crowd.open(newcomers(rooms), LANES));
    await crowd.play();
    await sleep(age * 1000);
    const steady = await crowd.measure(seconds);
    const faults = crowd.faults;
    if (faults > 0) disqualify(`${contender.name} lost rooms: ${JSON.stringify(crowd.tally.faults)}`);
    if (!steady.keptUp) disqualify(`${contender.name} fell behind, with ${steady.pace}`);
    const liveBytes = await server.liveBytes();
    crowd.leave();
    const reopening = await openAgain(contender, server, rooms);
    const figures = {
      ...steady,
      residentKb: (steady.residentBytes - empty.residentBytes) / rooms / 1000,
      liveKb: (liveBytes - emptyLiveBytes) / rooms / 1000,
      opened: rooms / opening.seconds,
      openingCpuUs: opening.cpuUs / rooms,
      openingGeneratorPercent: opening.generatorPercent,
      openedWarm: rooms / reopening.seconds,
      warmOpeningCpuUs: reopening.cpuUs / rooms,
      faults,
    };
    note(contender.name, {
      µs: figures.cpuUs,
      'B/s': figures.bytesDown,
      KB: figures.residentKb,
      'opened/s': figures.opened,
      pace: steady.pace,
      'stolen %': steady.stolenPercent,
    });
    return figures;
  } finally {
    crowd.leave();
    await server.kill();
  }
}

/** A server's first rooms pay for the compiling of its code, and later ones do not. */
async function openAgain(contender: Contender, server: Server, rooms: number) {
  await sleep(SETTLE_MS);
  const crowd = new Crowd(contender, server);
  const cost = await costOf(server, () => crowd.open(newcomers(rooms), LANES));
  crowd.leave();
  if (crowd.faults > 0) disqualify(`${contender.name} lost rooms: ${JSON.stringify(crowd.tally.faults)}`);
  return cost;
}

async function profile({ rooms, age, seconds }: Plan, folder: string): Promise<void> {
  const server = await hoofbeat.start();
  const crowd = new Crowd(hoofbeat, server);
  const [opening, playing] = ['opening', 'playing'].map((name) => join(folder, `${name}.cpuprofile`));
  await server.profile(opening, () => crowd.open(newcomers(rooms), LANES));
  await crowd.play();
  await sleep(age * 1000);
  await server.profile(playing, () => crowd.measure(seconds));
  if (crowd.faults > 0) disqualify(`rooms were lost: ${JSON.stringify(crowd.tally.faults)}`);
  crowd.leave();
  await server.kill();
  printProfile('Opening', opening);
  printProfile('Playing', playing);
}

export async function run(plan: Plan): Promise<void> {
  leaveServerCore();
  if (plan.profile) return profile(plan, plan.profile);
  const runs = await interleave(await contendersOf(plan), plan.repeats, (contender) =>
    measure(contender, plan),
  );
  printTable(`${shown(plan.rooms)} snake rooms for ${plan.seconds} s, from an age of ${plan.age} s`, [
    compared(runs, 'CPU per room-second, µs', 'cpuUs', 'less', 6),
    compared(runs, 'Payload down per client, B/s', 'bytesDown', 'less', 6),
    compared(runs, 'Resident memory per room, KB', 'residentKb', 'less', 2),
    compared(runs, 'Rooms opened per second, each with a new guest', 'opened', 'more', 2),
    compared(runs, 'CPU per room opened, µs', 'openingCpuUs', 'less'),
    compared(runs, 'Rooms opened per second, on a warm server', 'openedWarm', 'more'),
    compared(runs, 'CPU per room opened on a warm server, µs', 'warmOpeningCpuUs', 'less'),
    compared(runs, 'Live heap per room, KB', 'liveKb', 'less'),
  ]);
  printTable('The workload, as it ran', [
    compared(runs, 'Rooms dead, paused, refused or dropped', 'faults'),
    compared(runs, 'Turns per room-second', 'turns'),
    compared(runs, 'Frames up per room-second', 'framesUp'),
    compared(runs, 'Seals or steps per room-second', 'updates'),
    compared(runs, 'CPU per room-second in the kernel, µs', 'kernelUs'),
    compared(runs, "Server's core kept from it by the host, %", 'stolenPercent'),
    compared(runs, 'Generator while playing, % of a core', 'generatorPercent'),
    compared(runs, 'Generator while opening, % of a core', 'openingGeneratorPercent'),
  ]);
}
