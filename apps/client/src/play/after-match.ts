import type { RatingChange, RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import type { RematchOffer } from '@hoofbeat/shared/protocol/together.ts';
import { useState } from 'preact/hooks';
import { get } from '../site/api.ts';
import { useRepeat } from '../site/repeat.ts';

// What the page learns of a game between people once its room has closed.

const RATINGS_EVERY_MS = 300;
const OFFER_EVERY_MS = 2000;

export const hasSeveralPeople = ({ seats }: RoomStatus): boolean =>
  seats.filter(({ bot }) => !bot).length > 1;

/** By seat, once a rated run is saved. */
export function useRatings(id: string, status: RoomStatus): (RatingChange | null)[] | undefined {
  const [run, setRun] = useState<RunSummary>();
  const isWanted = !run && status.result && status.countsAs === 'rated';
  useRepeat(isWanted ? RATINGS_EVERY_MS : null, async () => setRun(await get<RunSummary>(`runs/${id}`)));
  return run?.seats.map(({ rating }) => rating);
}

export function useRematchOffer(id: string, status: RoomStatus): RematchOffer['room'] {
  const [room, setRoom] = useState<RematchOffer['room']>(null);
  useRepeat(status.isKept && hasSeveralPeople(status) ? OFFER_EVERY_MS : null, async () => {
    if (!document.hidden) setRoom((await get<RematchOffer>(`rooms/${id}/rematch`)).room);
  });
  return room;
}
