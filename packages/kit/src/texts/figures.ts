import { formatTime, type Measure, movesIn, type Score } from 'hoofbeat/rules';
import { t } from './texts.ts';

/** As a number or a time, whichever the mode has. A dash stands for no score. */
export function formatScore({ scoreIsTime }: Measure, score: Score | undefined): string {
  if (score === null || score === undefined) return '–';
  return scoreIsTime ? formatTime(score) : t('number', { value: score });
}

export const formatMoves = (timeMs: number): string => t('moves', { count: movesIn(timeMs) });
