import { setTimeout as sleep } from 'node:timers/promises';
import type { Plan } from '../plan.ts';
import { sum } from '../report.ts';
import { type Contender, type Seat, Tally } from './contender.ts';
import { stolenSeconds } from './cores.ts';
import { hoofbeat } from './hoofbeat.ts';
import type { Server } from './server.ts';

/** One lap of the loop. Rooms start evenly over it, as people who know nothing of each other would. */
const LAP_MS = 2000;
const SIZE_READINGS = 20;

export async function contendersOf({ only }: Plan): Promise<Contender[]> {
  if (only === 'hoofbeat') return [hoofbeat];
  if (only === 'floor') return [await (await import('./floor.ts')).prepareFloor()];
  const peer = await (await import('./colyseus.ts')).prepareColyseus();
  return only ? [peer] : [hoofbeat, peer];
}

/** Works through the items with so many under way at once. */
export async function inLanes<Item>(
  items: Item[],
  lanes: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const queue = items.values();
  const lane = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

/** What some work took of the clock, of the server and of the generator. */
export async function costOf(server: Server, work: () => Promise<unknown>) {
  const before = await server.usage();
  const [startMs, ownBefore, stolenBefore] = [performance.now(), process.cpuUsage(), stolenSeconds()];
  await work();
  const [seconds, own] = [(performance.now() - startMs) / 1000, process.cpuUsage(ownBefore)];
  const after = await server.usage();
  const cpuUs = after.cpuUs - before.cpuUs;
  return {
    seconds,
    cpuUs,
    kernelUs: after.kernelUs - before.kernelUs,
    serverPercent: cpuUs / seconds / 1e4,
    stolenPercent: (100 * (stolenSeconds() - stolenBefore)) / seconds,
    generatorPercent: (own.user + own.system) / seconds / 1e4,
  };
}

/** The circling snakes of one server, each in a room of its own. */
export class Crowd {
  readonly tally = new Tally();
  readonly seats: (Seat & { guest: string })[] = [];
  readonly #contender: Contender;
  readonly #server: Server;
  #playing = 0;

  constructor(contender: Contender, server: Server) {
    this.#contender = contender;
    this.#server = server;
  }

  get faults(): number {
    return sum(Object.values(this.tally.faults));
  }

  async makeGuests(count: number, lanes: number): Promise<string[]> {
    const guests: string[] = [];
    await inLanes(Array.from({ length: count }), lanes, async () =>
      guests.push(await this.#contender.makeGuest(this.#server.url)),
    );
    return guests;
  }

  open(guests: string[], lanes: number): Promise<void> {
    return inLanes(guests, lanes, (guest) =>
      this.#contender.open(this.#server.url, guest, this.tally).then(
        (seat) => this.seats.push({ ...seat, guest }),
        (error: Error) => this.tally.fault(`not opened: ${error.message}`),
      ),
    );
  }

  /** Starts the rooms that are waiting, and lets them settle. */
  async play(): Promise<void> {
    const waiting = this.seats.slice(this.#playing);
    this.#playing = this.seats.length;
    for (const [index, seat] of waiting.entries()) setTimeout(seat.play, (index / waiting.length) * LAP_MS);
    await sleep(2 * LAP_MS);
  }

  async grow(rooms: number, lanes: number): Promise<void> {
    await this.open(await this.makeGuests(rooms, lanes), lanes);
    await this.play();
  }

  /** The steady state, for each room and second. */
  async measure(seconds: number) {
    const judge = await this.#contender.watch(this.#server.url);
    let [before, after] = [this.tally, this.tally];
    const sizes: number[] = [];
    const cost = await costOf(this.#server, async () => {
      before = structuredClone(this.tally);
      // The resident size swings with the collector, so one reading would say little.
      while (sizes.length < SIZE_READINGS) {
        await sleep((seconds * 1000) / SIZE_READINGS);
        sizes.push((await this.#server.usage()).residentBytes);
      }
      after = structuredClone(this.tally);
    });
    const roomSeconds = this.seats.length * cost.seconds;
    const rateOf = (name: 'bytesDown' | 'framesUp' | 'turns' | 'updates'): number =>
      (after[name] - before[name]) / roomSeconds;
    return {
      ...cost,
      ...(await judge(rateOf('updates'))),
      residentBytes: sum(sizes) / sizes.length,
      cpuUs: cost.cpuUs / roomSeconds,
      kernelUs: cost.kernelUs / roomSeconds,
      bytesDown: rateOf('bytesDown'),
      framesUp: rateOf('framesUp'),
      turns: rateOf('turns'),
      updates: rateOf('updates'),
    };
  }

  leave(): void {
    for (const seat of this.seats) seat.leave();
  }
}
