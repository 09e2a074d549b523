import { sha256 } from '@noble/hashes/sha2.js';

export const SECRET_BYTES = 16;
const SALTS_PER_HASH = 8;

/** The salt of a second of game time. */
export type SaltAt = (second: number) => number;

/** Salts are the 32-bit words of SHA-256(secret, block number), so that none tells anything of the next. */
export function saltsFrom(secret: Uint8Array): SaltAt {
  let hashedBlock = -1;
  let salts: number[] = [];
  return (second) => {
    const block = Math.floor(second / SALTS_PER_HASH);
    if (block !== hashedBlock) {
      salts = hashBlock(secret, block);
      hashedBlock = block;
    }
    return salts[second % SALTS_PER_HASH] as number;
  };
}

function hashBlock(secret: Uint8Array, block: number): number[] {
  const input = new Uint8Array(SECRET_BYTES + 4);
  input.set(secret);
  new DataView(input.buffer).setUint32(SECRET_BYTES, block);
  const hash = new DataView(sha256(input).buffer);
  return Array.from({ length: SALTS_PER_HASH }, (_, index) => hash.getInt32(index * 4));
}
