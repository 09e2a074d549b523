import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { BaseState } from '@hoofbeat/shared/engine/rules.ts';

const CHECKSUM_BYTES = 4;

/** A sealed state, from which a run is played on without its earlier log. It is only a cache. */
export interface Snapshot {
  state: BaseState;
  entryCount: number;
  commitCounts: number[];
}

export function writeSnapshot(snapshot: Snapshot): Uint8Array {
  const body = serialize(snapshot);
  // Not from Node's pool, all of which would be kept and would cross to the store's thread.
  const bytes = Buffer.alloc(CHECKSUM_BYTES + body.length);
  bytes.writeUInt32BE(crc32(body));
  body.copy(bytes, CHECKSUM_BYTES);
  return bytes;
}

/** Throws if it is damaged, or comes from a newer Node. */
export function readSnapshot(bytes: Uint8Array): Snapshot {
  const body = bytes.subarray(CHECKSUM_BYTES);
  const isWhole =
    body.length > 0 && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) === crc32(body);
  if (!isWhole) throw new Error('the snapshot is damaged');
  return deserialize(body);
}
