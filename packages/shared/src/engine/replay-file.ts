import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { MAX_ENTRIES, MAX_SAMPLES } from './limits.ts';
import { type Entry, type Header, SAMPLE_TICK_MS, type Sample } from './log.ts';
import { headerSchema, resultSchema, timeSchema, trackSchema } from './log-schema.ts';
import type { Replay } from './replay.ts';
import { SECRET_BYTES } from './salts.ts';

const MAGIC = [...'HOOF'].map((letter) => letter.charCodeAt(0));
/** A file has the oldest format that can hold it. The second adds a known deal's `draws` to the header. */
const formatOf = ({ draws }: Header): number => (draws ? 2 : 1);
const NEWEST_FORMAT = 2;
/** The magic, the format version, and the body's length and checksum. */
const PREFIX_BYTES = MAGIC.length + 1 + 4 + 4;

export const MAX_REPLAY_BYTES = 4 * 1024 * 1024;
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;
const INFLATE_CHUNK_BYTES = 4096;
/** A run is ended a little after it reaches its limit. */
const MOST_ROWS = 2 * MAX_ENTRIES;
/** Of the header's JSON, and of the result's. */
const MOST_SUMMARY_LETTERS = 64 * 1024;
const MOST_VALUES = 3 * (MOST_ROWS + MAX_SAMPLES) + MOST_SUMMARY_LETTERS;
const MOST_NESTED_VALUES = MOST_ROWS;
const [COMMA, BRACKET, BRACE, COLON] = strToU8(',[{:');

const faults = {
  empty: 'the file is empty',
  foreign: 'this is not a Hoofbeat replay',
  'cut-off': 'the file is cut off',
  oversized: 'the file is larger than a replay can be',
  newer: 'the file comes from a newer release of Hoofbeat',
  damaged: 'the file is damaged',
};

export class UnreadableReplay extends Error {
  readonly fault: keyof typeof faults;

  constructor(fault: keyof typeof faults) {
    super(faults[fault]);
    this.fault = fault;
  }
}

// Entries and samples are stored column by column, with times as gaps, because that deflates best.
// The body is JSON and not MessagePack, in which a few bytes can announce gigabytes of arrays.
const bodySchema = z.tuple([
  short(headerSchema),
  z.hex().check(z.length(2 * SECRET_BYTES)),
  short(resultSchema),
  z.uint32(),
  z.tuple([column(timeSchema, MOST_ROWS), column(z.uint32(), MOST_ROWS), column(z.unknown(), MOST_ROWS)]),
  z.tuple([
    column(timeSchema, MAX_SAMPLES),
    column(trackSchema, MAX_SAMPLES),
    column(z.int32(), MAX_SAMPLES),
  ]),
]);

/** Zod notes every wrong item, at hundreds of bytes each, so it is given none but short values. */
function short<Value>(schema: z.ZodMiniType<Value>): z.ZodMiniType<Value> {
  return z.pipe(
    z.custom((value) => JSON.stringify(value).length <= MOST_SUMMARY_LETTERS),
    schema,
  );
}

/** Stops at the first wrong item. */
function column<Item>(item: z.ZodMiniType<Item>, mostRows: number): z.ZodMiniType<Item[]> {
  return z.custom(
    (items) =>
      Array.isArray(items) && items.length <= mostRows && items.every((one) => z.validate(item, one)),
  );
}

/** Where there is a native `deflate`, it is quicker and leaves less garbage. */
export function writeReplay(
  { header, secret, result, digest, entries, samples }: Replay,
  deflate: (bytes: Uint8Array, options: { level: 9 }) => Uint8Array = deflateSync,
): Uint8Array<ArrayBuffer> {
  const entryColumns = [
    gapsOf(entries.map(({ timeMs }) => timeMs)),
    entries.map(({ seat }) => seat),
    entries.map(({ commit }) => commit),
  ];
  const sampleColumns = [
    gapsOf(samples.map(([timeMs]) => Math.floor(timeMs / SAMPLE_TICK_MS))),
    samples.map(([, track]) => track),
    samples.map(([, , value]) => value),
  ];
  const json = JSON.stringify([header, bytesToHex(secret), result, digest, entryColumns, sampleColumns]);
  const body = deflate(strToU8(json), { level: 9 });
  const file = new Uint8Array(PREFIX_BYTES + body.length);
  file.set([...MAGIC, formatOf(header)]);
  const prefix = new DataView(file.buffer, MAGIC.length);
  prefix.setUint32(1, body.length);
  prefix.setUint32(5, checksumOf(body));
  file.set(body, PREFIX_BYTES);
  return file;
}

/** Throws `UnreadableReplay`. Whether the run is true to its rules is for `findMismatch` to say. */
export function readReplay(file: Uint8Array): Replay {
  const body = bodyOf(file);
  try {
    const json = inflate(body);
    if (holdsTooManyValues(json)) throw new UnreadableReplay('oversized');
    const unpacked: unknown = JSON.parse(strFromU8(json));
    const [header, secret, result, digest, [gaps, seats, commits], [ticks, tracks, values]] =
      bodySchema.parse(unpacked);
    if (
      file[MAGIC.length] !== formatOf(header) ||
      Math.max(seats.length, commits.length) > gaps.length ||
      Math.max(tracks.length, values.length) > ticks.length
    )
      throw new UnreadableReplay('damaged');
    const entries = sumsOf(gaps).map(
      (timeMs, row): Entry => ({ timeMs, seat: cell(seats, row), commit: cell(commits, row) }),
    );
    const samples = sumsOf(ticks).map(
      (tick, row): Sample => [tick * SAMPLE_TICK_MS, cell(tracks, row), cell(values, row)],
    );
    return { header, secret: hexToBytes(secret), result, digest, entries, samples };
  } catch (error) {
    throw error instanceof UnreadableReplay ? error : new UnreadableReplay('damaged');
  }
}

function bodyOf(file: Uint8Array): Uint8Array {
  if (file.length === 0) throw new UnreadableReplay('empty');
  if (file.subarray(0, MAGIC.length).some((byte, index) => byte !== MAGIC[index]))
    throw new UnreadableReplay('foreign');
  if (file.length > MAX_REPLAY_BYTES) throw new UnreadableReplay('oversized');
  if (file.length < PREFIX_BYTES) throw new UnreadableReplay('cut-off');
  const prefix = new DataView(file.buffer, file.byteOffset + MAGIC.length);
  if (prefix.getUint8(0) > NEWEST_FORMAT) throw new UnreadableReplay('newer');
  const missingBytes = PREFIX_BYTES + prefix.getUint32(1) - file.length;
  if (missingBytes > 0) throw new UnreadableReplay('cut-off');
  const body = file.subarray(PREFIX_BYTES);
  if (missingBytes < 0 || prefix.getUint32(5) !== checksumOf(body)) throw new UnreadableReplay('damaged');
  return body;
}

/** Deflate has no check of its own, and the run's digest leaves out the samples. */
const checksumOf = (body: Uint8Array): number => new DataView(sha256(body).buffer).getUint32(0);

/** Goes chunk by chunk, so that a small file cannot unfold into gigabytes. */
function inflate(body: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = new Inflate((chunk) => {
    length += chunk.length;
    if (length > MAX_INFLATED_BYTES) throw new UnreadableReplay('oversized');
    chunks.push(chunk);
  });
  for (let start = 0; start < body.length; start += INFLATE_CHUNK_BYTES) {
    const end = start + INFLATE_CHUNK_BYTES;
    inflater.push(body.subarray(start, end), end >= body.length);
  }
  return concatBytes(...chunks);
}

/** Two bytes of JSON can make a value of a hundred, so they are counted before they are made. */
function holdsTooManyValues(json: Uint8Array): boolean {
  let [values, nested] = [0, 0];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === COMMA) values++;
    else if (byte === BRACKET || byte === BRACE || byte === COLON) nested++;
  }
  return values > MOST_VALUES || nested > MOST_NESTED_VALUES;
}

function cell<Value>(column: Value[], row: number): Value {
  const value = column[row];
  if (value === undefined) throw new UnreadableReplay('damaged');
  return value;
}

const gapsOf = (times: number[]): number[] => times.map((time, index) => time - (times[index - 1] ?? 0));

function sumsOf(gaps: number[]): number[] {
  let sum = 0;
  return gaps.map((gap) => {
    sum += gap;
    return sum;
  });
}
