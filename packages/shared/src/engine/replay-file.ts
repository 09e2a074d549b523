import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { MAX_ENTRIES, MAX_SAMPLES } from './limits.ts';
import { type Entry, SAMPLE_TICK_MS, type Sample } from './log.ts';
import { headerSchema, resultSchema, timeSchema, trackSchema } from './log-schema.ts';
import type { Replay } from './replay.ts';
import { SECRET_BYTES } from './salts.ts';

const MAGIC = [...'HOOF'].map((letter) => letter.charCodeAt(0));
const FORMAT_VERSION = 1;
/** The magic, the format version, and the body's length and checksum. */
const PREFIX_BYTES = MAGIC.length + 1 + 4 + 4;

export const MAX_REPLAY_BYTES = 4 * 1024 * 1024;
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;
const INFLATE_CHUNK_BYTES = 4096;

const faults = {
  empty: 'the file is empty',
  foreign: 'this is not a Hoofbeat replay',
  'cut-off': 'the file is cut off',
  oversized: `the file is larger than a replay can be (${MAX_REPLAY_BYTES / 1024 / 1024} MB)`,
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
  headerSchema,
  z.hex().check(z.length(2 * SECRET_BYTES)),
  resultSchema,
  z.uint32(),
  z.tuple([
    z.array(timeSchema).check(z.maxLength(2 * MAX_ENTRIES)),
    z.array(z.uint32()),
    z.array(z.unknown()),
  ]),
  z.tuple([z.array(timeSchema).check(z.maxLength(MAX_SAMPLES)), z.array(trackSchema), z.array(z.int32())]),
]);

export function writeReplay({
  header,
  secret,
  result,
  digest,
  entries,
  samples,
}: Replay): Uint8Array<ArrayBuffer> {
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
  const body = deflateSync(strToU8(json), { level: 9 });
  const file = new Uint8Array(PREFIX_BYTES + body.length);
  file.set([...MAGIC, FORMAT_VERSION]);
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
    const unpacked: unknown = JSON.parse(strFromU8(inflate(body)));
    const [header, secret, result, digest, [gaps, seats, commits], [ticks, tracks, values]] =
      bodySchema.parse(unpacked);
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
  if (prefix.getUint8(0) > FORMAT_VERSION) throw new UnreadableReplay('newer');
  const missingBytes = PREFIX_BYTES + prefix.getUint32(1) - file.length;
  if (missingBytes > 0) throw new UnreadableReplay('cut-off');
  const body = file.subarray(PREFIX_BYTES);
  if (missingBytes < 0 || prefix.getUint8(0) !== FORMAT_VERSION || prefix.getUint32(5) !== checksumOf(body))
    throw new UnreadableReplay('damaged');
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
