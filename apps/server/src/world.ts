import { DAILY_GRACE_MS, DAY_MS } from '@hoofbeat/shared/protocol/timing.ts';

/** Time and chance. They are passed in, so that a simulation can replace them. */
export interface World {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  randomBytes(length: number): Buffer;
  sleep(ms: number): Promise<void>;
  /** Lets the event loop take a turn. */
  yield(): Promise<void>;
}

export { DAY_MS };

/** The date at which a day's dailies end, whether they are finished or not. */
export const closingOf = (day: string): number => Date.parse(day) + DAY_MS + DAILY_GRACE_MS;

export const dayOf = (dateMs: number): string => new Date(dateMs).toISOString().slice(0, 10);

/** 13 letters and digits in lower case, which are safe in a URL and as a command's argument. */
export const idFrom = (bytes: Buffer): string =>
  BigInt(`0x${bytes.toString('hex')}`)
    .toString(36)
    .padStart(14, '0')
    .slice(-13);

export const newId = (world: Pick<World, 'randomBytes'>): string => idFrom(world.randomBytes(9));
