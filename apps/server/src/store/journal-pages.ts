import { MAX_RUN_MS } from '@hoofbeat/shared/engine/limits.ts';
import type { Entry, Header, Sample } from '@hoofbeat/shared/engine/log.ts';
import { headerSchema, sampleSchema } from '@hoofbeat/shared/engine/log-schema.ts';
import { SECRET_BYTES } from '@hoofbeat/shared/engine/salts.ts';
import { kindOf, playerKind } from '@hoofbeat/shared/protocol/api.ts';
import type { Meeting, SeatStatus } from '@hoofbeat/shared/protocol/frames.ts';
import * as z from 'zod/mini';

// What a live room writes down, so that it can be rebuilt. It is stored as JSON.

export type Occupant = Omit<SeatStatus, 'present'>;

/** What those who wait in a quick match look for. */
export interface Search {
  /** Of the one who waited there first. */
  rating: number;
  /** None of them minds a program. */
  withPrograms: boolean;
  /** Its one player does something else, and is called and not seated when someone comes. */
  isOnCall: boolean;
}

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
  search?: Search;
  /** Whether its player has spent a try on it. */
  isTry?: true;
  /** The code of the event that this is a try or a game in. */
  event?: string;
}

/** A copy, since a small Buffer would keep its whole block of Node's pool for as long as the room lives. */
export const secretOf = ({ secretHex }: Pick<Opening, 'secretHex'>): Uint8Array =>
  new Uint8Array(Buffer.from(secretHex, 'hex'));

/** What a result depends on beside the log and the count of pauses. */
export interface ClockNotes {
  /** The date since which a lone player's clock has stood still. */
  stoppedAt?: number;
  /** The time that a lone player has lost to their connection, and was not charged for. */
  lostMs?: number;
  /** How often a lone player has left for a quick match, and was not charged a pause. */
  calls?: number;
  /** Seats that went out of the run while their players were away. */
  away?: number[];
  forfeited?: number[];
}

type EntryRow = [timeMs: number, seat: number, commit: unknown];

export const rowOf = ({ timeMs, seat, commit }: Entry): EntryRow => [timeMs, seat, commit];
export const entryOf = ([timeMs, seat, commit]: EntryRow): Entry => ({ timeMs, seat, commit });

/** What one seal adds. It says where it begins, so a page that is written twice does no harm. */
export type Page = [
  room: string,
  timeMs: number,
  pauses: number,
  settled: number[],
  firstEntry: number,
  entries: EntryRow[],
  firstSample: number,
  samples: Sample[],
  notes?: ClockNotes,
];

/** Where a page has each of these. */
export const PAGE = {
  room: 0,
  timeMs: 1,
  settled: 3,
  firstEntry: 4,
  entries: 5,
  firstSample: 6,
  samples: 7,
} as const;

export class DamagedJournal extends Error {
  constructor(what: string) {
    super(`its journal is damaged: ${what}`);
  }
}

const count = z.uint32();
/** The server's resignation for a seat comes after the highest number that a client can send. */
const sequence = z.int().check(z.gte(0));
const time = z.int().check(z.gte(0), z.lte(2 * MAX_RUN_MS));
const seats = z.optional(z.array(count));
const id = z.nullable(z.string());

const openingSchema = z.object({
  header: headerSchema,
  secretHex: z.hex().check(z.length(2 * SECRET_BYTES)),
  occupants: z.array(z.object({ player: id, bot: id, ...playerKind })),
  meeting: z.nullable(z.enum(['invite', 'quick', 'rematch'])),
  opener: id,
  started: z.boolean(),
  search: z.optional(z.object({ rating: z.number(), withPrograms: z.boolean(), isOnCall: z.boolean() })),
  isTry: z.optional(z.literal(true)),
  event: z.optional(z.string()),
});

const pageSchema = z.compile(
  z.tuple([
    z.string(),
    time,
    count,
    z.array(sequence),
    count,
    z.array(z.tuple([time, count, z.unknown()])),
    count,
    z.array(sampleSchema),
    z.optional(
      z.object({
        stoppedAt: z.optional(z.number()),
        lostMs: z.optional(z.number()),
        calls: z.optional(count),
        away: seats,
        forfeited: seats,
      }),
    ),
  ]),
);

/** Names are left out, so that a name which is changed or deleted stays nowhere. */
export const writeOpening = (opening: Opening): string =>
  JSON.stringify({
    ...opening,
    occupants: opening.occupants.map(({ player, bot, program }) => ({ player, bot, ...kindOf({ program }) })),
  });

export function readOpening(text: string): Opening {
  const { data } = openingSchema.safeParse(parseJson(text));
  if (!data) throw new DamagedJournal('the opening cannot be read');
  return { ...data, occupants: data.occupants.map((occupant) => ({ ...occupant, name: null })) };
}

export const isPage = (data: unknown): data is Page => z.validate(pageSchema, data);

export function readPage(text: string): Page {
  const page = parseJson(text);
  if (isPage(page)) return page;
  throw new DamagedJournal('a page cannot be read');
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Joins a room's pages, oldest first, as far as each carries on from the last. So a gap leaves several. */
export function joinPages(pages: Page[]): Page[] {
  const joined: Page[] = [];
  for (const page of pages) {
    const last = joined.at(-1);
    if (last && takeIn(last, page)) joined.pop();
    joined.push(page);
  }
  return joined;
}

/** Makes a page begin where the last one does, whose lists it takes over. False if there is a gap between them. */
function takeIn(last: Page, page: Page): boolean {
  const entriesAt = page[PAGE.firstEntry] - last[PAGE.firstEntry];
  const samplesAt = page[PAGE.firstSample] - last[PAGE.firstSample];
  if (!reaches(last[PAGE.entries], entriesAt) || !reaches(last[PAGE.samples], samplesAt)) return false;
  page[PAGE.firstEntry] = last[PAGE.firstEntry];
  page[PAGE.firstSample] = last[PAGE.firstSample];
  page[PAGE.entries] = replaceFrom(last[PAGE.entries], entriesAt, page[PAGE.entries]);
  page[PAGE.samples] = replaceFrom(last[PAGE.samples], samplesAt, page[PAGE.samples]);
  return true;
}

const reaches = (list: unknown[], index: number): boolean => index >= 0 && index <= list.length;

/** In place, since a copy for each page would grow with the square of a run's length. */
function replaceFrom<Item>(list: Item[], index: number, items: Item[]): Item[] {
  list.length = index;
  for (const item of items) list.push(item);
  return list;
}
