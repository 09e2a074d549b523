import { readStored, writeStored } from '@hoofbeat/kit/browser/stored.ts';
import type { Unsealed } from '@hoofbeat/shared/connection/unsealed.ts';

// Play that the server may not have yet, kept for the next page that enters its room.

const NAME = 'unsealed';
const MAX_ROOMS = 8;

/** It is read afresh each time, since other tabs write it too. */
const readAll = (): [room: string, unsealed: Unsealed][] => readStored(NAME) ?? [];

export const readUnsealed = (room: string): Unsealed | undefined =>
  readAll().find(([id]) => id === room)?.[1];

export function keepUnsealed(room: string, unsealed: Unsealed | undefined): void {
  const kept = readAll().filter(([id]) => id !== room);
  if (unsealed) kept.push([room, unsealed]);
  writeStored(NAME, kept.length > 0 ? kept.slice(-MAX_ROOMS) : undefined);
}
