import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import type { ProfileStanding } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { replayPath } from '../site/urls.ts';

const [WIDTH, HEIGHT] = [320, 104];
const [LEFT, RIGHT, TOP, BOTTOM] = [6, WIDTH - 6, 18, HEIGHT - 18];

/** Scores or ratings in the order they were made. Each dot opens its replay, as the list of runs does by keyboard. */
export function ProgressGraph({
  points,
  measure,
}: {
  points: ProfileStanding['progress'];
  measure: Measure;
}): VNode {
  const format = (score?: number): string => formatScore(measure, score);
  const scores = points.map(({ score }) => score);
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  // Up is better.
  const [worst, best] = measure.lowestWins ? [highest, lowest] : [lowest, highest];
  const shareOf = (part: number, whole: number): number => (whole === 0 ? 0.5 : part / whole);
  const dots = points.map((point, index) => ({
    ...point,
    x: LEFT + (RIGHT - LEFT) * shareOf(index, points.length - 1),
    y: BOTTOM - (BOTTOM - TOP) * shareOf(point.score - worst, best - worst),
  }));
  const line = dots.map(({ x, y }) => `${x},${y}`).join(' ');
  const summary = t('player:progress', {
    count: points.length,
    first: format(scores[0]),
    last: format(scores.at(-1)),
    lowest: format(lowest),
    highest: format(highest),
  });
  return (
    <svg class="progress-graph" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-label={summary}>
      <path d={`M0 ${TOP}H${WIDTH}M0 ${BOTTOM}H${WIDTH}`} />
      {highest > lowest && (
        <>
          <text y={TOP - 6}>{format(best)}</text>
          <text y={BOTTOM + 15}>{format(worst)}</text>
        </>
      )}
      <text x={WIDTH} y={BOTTOM + 15} text-anchor="end">
        {t('player:lastRuns', { count: points.length })}
      </text>
      <polygon points={`${LEFT},${BOTTOM} ${line} ${RIGHT},${BOTTOM}`} />
      <polyline points={line} />
      {dots.map(({ x, y, score, run, endedAt }) => (
        <a key={run} href={replayPath(run)} tabindex={-1}>
          <title>{t('player:point', { score: format(score), date: new Date(endedAt) })}</title>
          <circle cx={x} cy={y} r={score === best ? 4 : 2.2} />
        </a>
      ))}
    </svg>
  );
}
