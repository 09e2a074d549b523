import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import type { OwnRoom, OwnRooms } from '@hoofbeat/shared/protocol/together.ts';
import { signal } from '@preact/signals-core';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { loadTexts } from '../i18n/texts.ts';
import { get } from '../site/api.ts';
import { useRepeat } from '../site/repeat.ts';
import { roomPath, sitePath } from '../site/urls.ts';

/** A game with other people can end at any moment. */
const WITH_PEOPLE_EVERY_MS = 3000;

/** The room that this page last finished with. The server may still list it for a moment. */
export const finishedRoom = signal<string | undefined>(undefined);

/** The visitor's runs in progress, but for the one on show. */
export function useOwnRooms(): OwnRoom[] {
  const { path } = useLocation();
  const [rooms, setRooms] = useState<OwnRoom[]>([]);
  // Such a page leads straight to a room, which may be one of these.
  const isOpening = path.startsWith(sitePath('play/'));

  async function refresh(signal?: AbortSignal): Promise<void> {
    if (document.hidden || isOpening) return;
    const latest = (await get<OwnRooms>('me/rooms')).rooms;
    await Promise.all(latest.map(({ game }) => loadTexts(game)));
    if (!signal?.aborted) setRooms(latest);
  }

  useEffect(() => {
    if (finishedRoom.value && path === roomPath(finishedRoom.value)) finishedRoom.value = undefined;
    const shown = new AbortController();
    // The page is of use without the offer.
    const tryRefresh = (): void => void refresh(shown.signal).catch(() => {});
    tryRefresh();
    document.addEventListener('visibilitychange', tryRefresh, { signal: shown.signal });
    addEventListener('online', tryRefresh, { signal: shown.signal });
    return () => shown.abort();
  }, [path]);

  const finished = useValue(finishedRoom);
  const others = rooms.filter(({ id }) => !isOpening && id !== finished && roomPath(id) !== path);
  useRepeat(others.some(({ withPeople }) => withPeople) ? WITH_PEOPLE_EVERY_MS : null, refresh);
  return others;
}
