import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { BaseState } from '@hoofbeat/shared/engine/rules.ts';

const CHECKSUM_BYTES = 4;
/** The first byte of all that V8 serializes, and of no JSON. */
const V8_TAG = 0xff;

/** A sealed state, from which a run is played on without its earlier log. It is only a cache. */
export interface Snapshot {
  state: BaseState;
  entryCount: number;
  commitCounts: number[];
}

/**
 * JSON is read into objects of the shapes that the rules make themselves. V8's own format gives others, for which
 * the rules are compiled again and again, so it is kept for the states that JSON would change, as one with Infinity.
 */
export function writeSnapshot(snapshot: Snapshot): Uint8Array {
  const body = fitsJson(snapshot) ? Buffer.from(JSON.stringify(snapshot)) : serialize(snapshot);
  // Not from Node's pool, all of which would be kept and would cross to the store's thread.
  const bytes = Buffer.alloc(CHECKSUM_BYTES + body.length);
  bytes.writeUInt32BE(crc32(body));
  body.copy(bytes, CHECKSUM_BYTES);
  return bytes;
}

/** Throws if it is damaged, or comes from a newer Node. */
export function readSnapshot(bytes: Uint8Array): Snapshot {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const body = whole.subarray(CHECKSUM_BYTES);
  if (body.length === 0 || whole.readUInt32BE() !== crc32(body)) throw new Error('the snapshot is damaged');
  return body[0] === V8_TAG ? deserialize(body) : JSON.parse(body.toString());
}

function fitsJson(data: unknown): boolean {
  if (typeof data === 'number') return Number.isFinite(data) && !Object.is(data, -0);
  if (typeof data !== 'object' || data === null) return data !== undefined;
  return (Array.isArray(data) ? data : Object.values(data)).every(fitsJson);
}
