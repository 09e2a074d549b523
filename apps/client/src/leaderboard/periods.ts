import { language } from '@hoofbeat/kit/texts/texts.ts';
import { DAILY_GRACE_MS, DAY_MS } from '@hoofbeat/shared/protocol/timing.ts';

// A board's days are UTC days, written as 2027-01-31, and its weeks begin on Monday.

const dayAt = (timeMs: number): string => new Date(timeMs).toISOString().slice(0, 10);

/** The start of the day or the week that holds this time, and of its last day. */
function spanOf(window: string, timeMs: number): [firstMs: number, lastMs: number] {
  const dayMs = Math.floor(timeMs / DAY_MS) * DAY_MS;
  if (window === 'day') return [dayMs, dayMs];
  const mondayMs = dayMs - ((new Date(dayMs).getUTCDay() + 6) % 7) * DAY_MS;
  return [mondayMs, mondayMs + 6 * DAY_MS];
}

/** Whether the period that holds this day is not over yet. */
export const isCurrent = (window: string, day: string): boolean =>
  Date.now() < spanOf(window, Date.parse(day))[1] + DAY_MS;

export const dayBefore = (window: string, day: string): string =>
  dayAt(spanOf(window, Date.parse(day))[0] - DAY_MS);

export const dayAfter = (window: string, day: string): string =>
  dayAt(spanOf(window, Date.parse(day))[1] + DAY_MS);

/** Whether a daily of this day can still be finished. */
export const isDailyOpen = (day: string): boolean => Date.now() < Date.parse(day) + DAY_MS + DAILY_GRACE_MS;

const dates = (): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeZone: 'UTC' });

export const nameOfDay = (day: string): string => dates().format(Date.parse(day));

export const nameOfPeriod = (window: string, day: string): string =>
  window === 'day' ? nameOfDay(day) : dates().formatRange(...spanOf(window, Date.parse(day)));
