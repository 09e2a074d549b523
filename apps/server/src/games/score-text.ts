import { formatTime, type Measure, type Score } from '@hoofbeat/shared/engine/measure.ts';

/** In English, for previews and commands. */
export const describeScores = (
  { scoreIsTime }: Measure,
  scores: Score[],
  formatNumber: (score: number) => string = String,
): string =>
  scores
    .map((score) => (score === null ? 'no score' : scoreIsTime ? formatTime(score) : formatNumber(score)))
    .join(' to ');
