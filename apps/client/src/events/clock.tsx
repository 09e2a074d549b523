import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const TICK_MS = 200;
export const LAST_MINUTE = 60;
const DAY = 24 * 3600;

export const MINUTES_IN = { minute: 1, hour: 60, day: 24 * 60, week: 7 * 24 * 60 };
export type Unit = keyof typeof MINUTES_IN;

/** In the largest unit that gives a whole number. */
export function formatMinutes(minutes: number): string {
  const [unit, size] = Object.entries(MINUTES_IN).findLast(([, size]) => minutes % size === 0) ?? [
    'minute',
    1,
  ];
  return t(`events:length.${unit}`, { count: minutes / size });
}

/** As `4:05`, `1:04:05`, or in days and hours. */
export function formatSeconds(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (seconds >= DAY) return t('events:daysAndHours', { days: Math.floor(hours / 24), hours: hours % 24 });
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}

export interface Timed {
  event: EventView;
  serverDate(): number;
}

/** By the server's clock. Before the start it is the event's whole length. */
export function useSecondsLeft({ event: { status, endsAt, minutes }, serverDate }: Timed): number {
  const read = (): number =>
    endsAt === null ? 60 * minutes : Math.max(0, Math.ceil((Date.parse(endsAt) - serverDate()) / 1000));
  const [, setSeconds] = useState(0);
  useEffect(() => {
    if (status !== 'running') return undefined;
    const timer = setInterval(() => setSeconds(read()), TICK_MS);
    return () => clearInterval(timer);
  }, [status, endsAt, serverDate]);
  return read();
}

export function Clock(timed: Timed): VNode {
  const { status } = timed.event;
  const seconds = useSecondsLeft(timed);
  return (
    <p class="event-clock" data-status={status} data-is-late={status === 'running' && seconds <= LAST_MINUTE}>
      <span>{t(`events:status.${status}`)}</span>
      {(status === 'waiting' || status === 'running') && <b role="timer">{formatSeconds(seconds)}</b>}
    </p>
  );
}
