import type { Entry, Header, Sample } from '@hoofbeat/shared/engine/log.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { Meeting, SeatStatus } from '@hoofbeat/shared/protocol/frames.ts';

// What a live room writes down, so that it can be rebuilt. It is stored as JSON.

export type Occupant = Omit<SeatStatus, 'present'>;

export const occupantOf = ({ id, name }: Player): Occupant => ({ player: id, name, bot: null });
export const botOf = (level: string): Occupant => ({ player: null, name: null, bot: level });

/** Written when a room opens, and again if it changes before play begins. */
export interface Opening {
  header: Header;
  secretHex: string;
  occupants: Occupant[];
  /** Null in a mode with one person. */
  meeting: Meeting | null;
  /** The player who opened the room, which a finished run does not keep. */
  opener: string | null;
  /** Whether a room with several seats has left its lobby. */
  started: boolean;
}

/** What one seal adds. It says where it begins, so a page that is written twice does no harm. */
export type Page = [
  room: string,
  timeMs: number,
  pauses: number,
  settled: number[],
  firstEntry: number,
  entries: [timeMs: number, seat: number, commit: unknown][],
  firstSample: number,
  samples: Sample[],
];

/** A room that has not ended, with its pages in order. */
export interface JournaledRoom {
  opening: Opening;
  pages: Page[];
}

/** A room as far as it is sealed. */
export interface Progress {
  timeMs: number;
  pauses: number;
  settled: number[];
  entries: Entry[];
  samples: Sample[];
}

/** Joins a room's pages, oldest first, into one. */
export function mergePages([first, ...rest]: [Page, ...Page[]]): Page {
  const [, , , , firstEntry, entries, firstSample, samples] = first;
  for (const [, , , , entryAt, newEntries, sampleAt, newSamples] of rest) {
    overwrite(entries, entryAt - firstEntry, newEntries);
    overwrite(samples, sampleAt - firstSample, newSamples);
  }
  const [room, timeMs, pauses, settled] = rest.at(-1) ?? first;
  return [room, timeMs, pauses, settled, firstEntry, entries, firstSample, samples];
}

function overwrite<Item>(list: Item[], start: number, items: Item[]): void {
  list.length = start;
  for (const item of items) list.push(item);
}

export function progressOf([first, ...rest]: Page[]): Progress {
  if (!first) return { timeMs: 0, pauses: 0, settled: [], entries: [], samples: [] };
  const [, timeMs, pauses, settled, , rows, , samples] = mergePages([first, ...rest]);
  const entries = rows.map(([entryMs, seat, commit]) => ({ timeMs: entryMs, seat, commit }));
  return { timeMs, pauses, settled, entries, samples };
}
