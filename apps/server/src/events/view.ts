import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import { type EventSummary, type EventView, MAX_EVENT_TRIES } from '@hoofbeat/shared/protocol/events.ts';
import type { EventResults } from '../store/event-results.ts';
import type { StoredEvent } from '../store/events.ts';
import { standingsOf, statusOf } from './standings.ts';

const isoOf = (date: number | null): string | null => (date === null ? null : new Date(date).toISOString());

export const timesOf = ({ startedAt, endsAt }: StoredEvent): Pick<EventSummary, 'startedAt' | 'endsAt'> => ({
  startedAt: isoOf(startedAt),
  endsAt: isoOf(endsAt),
});

export function summaryOf(event: StoredEvent, player: string | undefined): EventSummary {
  const { id, title, game, mode, options, kind, host } = event;
  return { id, title, game, mode, options, kind, ...timesOf(event), isHost: host === player };
}

/** An `EventView` as JSON: the event as one visitor sees it, with the first `limit` rows of its standings. */
export type ViewFor = (player: string | undefined, limit: number) => string;

/** Does once all that a crowd of visitors has in common, the writing of the rows included. */
export function viewsOf(results: EventResults, liveScores: Map<string, Score>, date: number): ViewFor {
  const { event } = results;
  const { level, programs, minutes, tries, isLocked } = event;
  const isScored = event.kind === 'score';
  const standings = standingsOf(results, liveScores);
  const rows = standings.map((standing) => JSON.stringify(standing));
  const byPlayer = new Map(standings.map((standing) => [standing.player, standing]));
  const removed = results.participants.flatMap(({ player, name, isRemoved }) =>
    isRemoved ? { player, name } : [],
  );
  const common = {
    status: statusOf(results, date),
    ...(isScored && event.measure),
    level,
    programs,
    minutes,
    tries,
    isLocked,
    total: standings.length,
    playing: standings.filter(({ room }) => room !== null).length,
  };
  return (player, limit) => {
    const own = byPlayer.get(player ?? '');
    const triesLeft = isScored ? Math.max(0, (tries ?? MAX_EVENT_TRIES) - (own?.played ?? 0)) : null;
    const view: Omit<EventView, 'standings'> = {
      ...summaryOf(event, player),
      ...common,
      you: own ? { ...own, triesLeft } : null,
      removed: removed.filter((one) => player === event.host || player === one.player),
    };
    return `${JSON.stringify(view).slice(0, -1)},"standings":[${rows.slice(0, limit).join()}]}`;
  };
}
