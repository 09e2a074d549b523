import { compared, interleave } from '../load/comparison.ts';
import type { Contender } from '../load/contender.ts';
import { leaveServerCore } from '../load/cores.ts';
import { Crowd, contendersOf } from '../load/crowd.ts';
import type { Plan } from '../plan.ts';
import { disqualify, note, printTable } from '../report.ts';

/** Hoofbeat's default for `--max-rooms`. */
const MOST_ROOMS = 15_000;
/** Few, so that those who arrive do not crowd out those who play. */
const LANES = 8;
/** Past this, falling behind is put down to the host's other work. */
const MOST_STOLEN_PERCENT = 5;

/** A quarter more while the core is mostly idle, and a tenth more near the limit. */
const growthAt = (serverPercent: number): number => Math.max(1.1, Math.min(1.25, 65 / serverPercent));

/** Adds rooms to one server until it falls behind once, and gives the most that it held. */
async function climb(contender: Contender, { rooms: usual, seconds }: Plan) {
  const server = await contender.start();
  const crowd = new Crowd(contender, server);
  let held = { rooms: 0, serverPercent: 0, generatorPercent: 0 };

  /** Every window counts. One in which the host took the core makes the search not valid. */
  async function holds(rooms: number): Promise<boolean> {
    const { keptUp, pace, serverPercent, generatorPercent, stolenPercent } = await crowd.measure(seconds / 3);
    note(contender.name, {
      rooms,
      pace,
      'server %': serverPercent,
      'generator %': generatorPercent,
      'stolen %': stolenPercent,
      ...crowd.tally.faults,
    });
    const isHeld = keptUp && crowd.faults === 0;
    if (isHeld) held = { rooms, serverPercent, generatorPercent };
    else if (stolenPercent > MOST_STOLEN_PERCENT)
      disqualify(`the host disturbed ${contender.name} at ${rooms} rooms`);
    return isHeld;
  }

  try {
    for (let rooms = Math.ceil(usual / 2); held.rooms < MOST_ROOMS; ) {
      await crowd.grow(rooms - held.rooms, LANES);
      if (!(await holds(rooms))) break;
      rooms = Math.min(MOST_ROOMS, 50 * Math.ceil((rooms * growthAt(held.serverPercent)) / 50));
    }
    if (held.rooms === 0) disqualify(`${contender.name} did not hold the first size`);
    return held;
  } finally {
    crowd.leave();
    await server.kill();
  }
}

export async function run(plan: Plan): Promise<void> {
  leaveServerCore();
  const runs = await interleave(await contendersOf(plan), plan.repeats, (contender) =>
    climb(contender, plan),
  );
  printTable('Rooms held on one core', [
    compared(runs, 'Rooms held', 'rooms', 'more', 6),
    compared(runs, 'Server at that size, % of a core', 'serverPercent'),
    compared(runs, 'Generator at that size, % of a core', 'generatorPercent'),
  ]);
}
