import { readStored, writeStored } from '@hoofbeat/kit/browser/stored.ts';
import type { RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import { ensureLatestRelease } from '../offline/release.ts';
import { isEmbedded } from '../site/urls.ts';
import { openAhead } from './open-room.ts';

// What a play page asks for is known only once its game has loaded. One who comes back need not wait for that.

const NAME = 'openings';
const MOST_KEPT = 10;
const UNCLAIMED_MS = 10_000;

const readAll = (): [address: string, request: RoomRequest][] => readStored(NAME) ?? [];
const here = (): string => location.pathname + location.search;

/** For a lone room that costs nothing if it is never played. A frame opens none until it is pressed. */
export function rememberOpening(request: RoomRequest): void {
  const others = readAll().filter(([address]) => address !== here());
  if (!isEmbedded) writeStored(NAME, [...others, [here(), request]].slice(-MOST_KEPT));
}

/** Opens the room that this address asked for last time. If the page then asks for another, it is given up. */
export function openEarly(): void {
  const [, request] = readAll().find(([address]) => address === here()) ?? [];
  if (!request) return;
  openAhead(request, AbortSignal.timeout(UNCLAIMED_MS));
  // The play page waits for this answer too.
  void ensureLatestRelease();
}
