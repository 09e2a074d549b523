import { formatMoves } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { type Measure, movesIn } from '@hoofbeat/shared/engine/measure.ts';

export function formatDuration(timeMs: number): string {
  const seconds = Math.floor(timeMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** With tenths of a second. */
export const formatMoment = (timeMs: number): string =>
  `${formatDuration(timeMs)}.${Math.floor((timeMs % 1000) / 100)}`;

/** How long a run is: in moves, if it has no clock. */
export const formatLength = ({ untimed }: Measure, timeMs: number): string =>
  untimed ? formatMoves(timeMs) : formatDuration(timeMs);

/** A place in a run. */
export const formatPosition = ({ untimed }: Measure, timeMs: number, formatClock = formatDuration): string =>
  untimed ? t('move', { number: movesIn(timeMs) }) : formatClock(timeMs);

/** Reads the `t` of a link: `83.5`, `83s`, `1:23.5` or `1m23s`. */
export function parseMoment(text: string): number | undefined {
  const [, minutes, seconds] = /^(?:(\d+)[:m])?(\d+(?:[.,]\d+)?)?s?$/i.exec(text.trim()) ?? [];
  if (minutes === undefined && seconds === undefined) return undefined;
  return Math.round((Number(minutes ?? 0) * 60 + Number(seconds?.replace(',', '.') ?? 0)) * 1000);
}
