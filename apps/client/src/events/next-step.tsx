import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import { Coffee, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { openRoom } from '../play/open-room.ts';
import { send } from '../site/api.ts';
import { roomPath } from '../site/urls.ts';
import { eventRoomPath, eventRoute } from './address.ts';
import { useAttempts } from './attempt.tsx';
import { describeScore } from './words.ts';

/** The games that this page has been to. One who walks out of a game is not dragged back. */
const answered = new Set<string>();

/** Goes to the game that the player is called to. A tab that nobody looks at does not, and its player gets a break. */
export function useCall(event: EventView | undefined, delayMs = 0): void {
  const { path, route } = useLocation();
  const room = event?.kind === 'match' ? event.you?.room : undefined;
  useEffect(() => {
    if (!event || !room || answered.has(room)) return undefined;
    const wanted = new AbortController();
    const go = (): void => {
      if (document.hidden) return;
      answered.add(room);
      if (path !== roomPath(room)) route(eventRoomPath(room, event.id), path.startsWith(roomPath('')));
    };
    const timer = setTimeout(go, path === roomPath(room) ? 0 : delayMs);
    document.addEventListener('visibilitychange', go, { signal: wanted.signal });
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [room]);
}

export function OwnStanding({ event }: { event: EventView }): VNode | null {
  const { you, total } = event;
  if (!you || you.rank === null) return null;
  return (
    <p class="event-own-standing">
      <b>{t('events:rank', { rank: you.rank, total })}</b>
      <span>{describeScore(event, you.score)}</span>
    </p>
  );
}

/** What a participant waits for, or can press. `room` is the one that the page shows. */
export function NextStep({ event, room }: { event: EventView; room?: string }): VNode | null {
  const { path, route } = useLocation();
  const { attempt, failure } = useAttempts();
  const { id, game, mode, kind, status, tries, you } = event;
  if (!you) return null;
  const note = (key: string, isWaiting = false): VNode => (
    <p class="event-step" role="status">
      {isWaiting && <span class="spinner" />}
      {t(`events:steps.${key}`)}
    </p>
  );
  const primary = (label: string, work: () => Promise<unknown>): VNode => (
    <>
      <button type="button" class="button primary event-go" onClick={() => attempt(work)}>
        <Play size={18} fill="currentColor" aria-hidden />
        {label}
      </button>
      {failure}
    </>
  );
  const goTo = async (to: string): Promise<void> =>
    route(eventRoomPath(to, id), path.startsWith(roomPath('')));
  const setResting = (isResting: boolean) => send('PATCH', eventRoute(id, '/me'), { isResting });

  const underWay = you.room === room ? null : you.room;
  if (underWay) return primary(t(kind === 'match' ? 'events:toGame' : 'events:toTry'), () => goTo(underWay));
  if (status === 'ended' || status === 'finishing') return note(status, status === 'finishing');
  if (you.isResting)
    return (
      <>
        {note('resting')}
        {primary(t('events:comeBack'), () => setResting(false))}
      </>
    );
  if (status === 'waiting') return note('waiting', true);
  if (kind === 'match')
    return (
      <>
        {note('pairing', true)}
        <button type="button" class="button" onClick={() => attempt(() => setResting(true))}>
          <Coffee size={18} aria-hidden />
          {t('events:rest')}
        </button>
        {failure}
      </>
    );
  if (you.triesLeft === 0) return note('spent');
  return primary(
    tries === null ? t('play') : t('events:playTry', { number: you.played + 1, tries }),
    async () => goTo(await openRoom({ game, mode, event: id })),
  );
}
