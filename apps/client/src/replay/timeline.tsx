import { type Feed, useScene } from '@hoofbeat/kit/board/feed.ts';
import type { Mark } from '@hoofbeat/kit/board/replay-parts.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { type Measure, MOVE_MS } from '@hoofbeat/shared/engine/measure.ts';
import { Bookmark, Circle, type LucideIcon, Star, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Range } from './clip-range.ts';
import { pinsOf } from './pins.ts';
import type { Playback } from './playback.ts';
import { GRAPH_STEPS, type Survey } from './survey.ts';
import { formatPosition } from './time.ts';

const SHAPES: Record<Mark['kind'], LucideIcon> = { note: Circle, gain: Star, loss: X, own: Bookmark };
const PIN_WIDTH_PX = 24;

interface TimelineProps {
  playback: Playback;
  feed: Feed;
  survey: Survey;
  range?: Range;
  onKey(event: KeyboardEvent): void;
}

export function MarkIcon({ mark }: { mark: Mark }): VNode {
  const Shape = SHAPES[mark.kind];
  return (
    <span class="mark-icon" data-kind={mark.kind}>
      {mark.icon ?? <Shape aria-hidden />}
    </span>
  );
}

/** The marks over a graph of the score. An unseen slider lies on the graph, and does the scrubbing. */
export function Timeline({ playback, feed, survey, range, onKey }: TimelineProps): VNode {
  const { durationMs, measure } = playback;
  const timeMs = useScene(feed, (_, timeMs) => timeMs);
  const [hover, setHover] = useState<{ atMs: number; label?: string }>();
  const resumes = useRef(false);
  const host = useRef<HTMLDivElement>(null);
  const [widthPx, setWidthPx] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidthPx(entry?.contentRect.width ?? 0));
    if (host.current) observer.observe(host.current);
    return () => observer.disconnect();
  }, []);
  const percentOf = (atMs: number): string => `${(100 * atMs) / (durationMs || 1)}%`;

  const graph = useMemo(() => <Graph scores={survey.scores} />, [survey]);
  // The transport's buttons reach the same marks by keyboard.
  const pins = useMemo(
    () => (
      <div class="timeline-pins" aria-hidden>
        {pinsOf(survey.marks, (PIN_WIDTH_PX * (durationMs || 1)) / widthPx).map((mark) => (
          <span
            key={mark.atMs}
            style={{ left: percentOf(mark.atMs) }}
            onPointerEnter={() => setHover(mark)}
            onPointerUp={() => playback.seek(mark.atMs)}
          >
            <MarkIcon mark={mark} />
          </span>
        ))}
      </div>
    ),
    [survey, widthPx],
  );

  function hold(): void {
    resumes.current = playback.playing;
    playback.pause();
  }

  function release(): void {
    if (resumes.current && playback.timeMs < durationMs && !playback.playing) playback.toggle();
    resumes.current = false;
  }

  return (
    <div
      ref={host}
      class="timeline"
      style={{ '--played': percentOf(timeMs) }}
      onPointerLeave={() => setHover(undefined)}
    >
      {pins}
      <div class="timeline-graph">
        {graph}
        {range && (
          <div
            class="timeline-range"
            style={{ left: percentOf(range.fromMs), width: percentOf(range.toMs - range.fromMs) }}
          />
        )}
        <input
          type="range"
          min={0}
          max={durationMs}
          step={measure.untimed ? MOVE_MS : 1}
          value={timeMs}
          aria-label={t('replay:position')}
          aria-valuetext={formatPosition(measure, timeMs)}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
          // The slider's own arrow keys would move it by a millisecond.
          onKeyDown={onKey}
          onPointerDown={hold}
          onPointerUp={release}
          onPointerCancel={release}
          onPointerMove={({ offsetX, currentTarget }) =>
            setHover({ atMs: durationMs * Math.max(0, Math.min(1, offsetX / currentTarget.clientWidth)) })
          }
        />
      </div>
      {hover && (
        <p class="timeline-hover" style={{ '--at': percentOf(hover.atMs) }} aria-hidden>
          <b>{formatPosition(measure, hover.atMs)}</b> ·{' '}
          {hover.label ?? scoresAt(survey, measure, hover.atMs / (durationMs || 1))}
        </p>
      )}
    </div>
  );
}

const scoresAt = ({ scores }: Survey, measure: Measure, share: number): string | undefined =>
  scores[Math.round(share * GRAPH_STEPS)]?.map((score) => formatScore(measure, score)).join(' : ');

function Graph({ scores }: Pick<Survey, 'scores'>): VNode {
  const top = Math.max(1, ...scores.flat().map((score) => score ?? 0));
  const lines = (scores[0] ?? []).map((_, seat) =>
    scores.map((row, step) => `${step},${(94 - (84 * (row[seat] ?? 0)) / top).toFixed(1)}`).join(' '),
  );
  return (
    <svg viewBox={`0 0 ${GRAPH_STEPS} 100`} preserveAspectRatio="none" aria-hidden="true">
      {lines.map((points, seat) => (
        <g key={seat}>
          <polygon points={`0,100 ${points} ${GRAPH_STEPS},100`} />
          <polyline points={points} />
        </g>
      ))}
    </svg>
  );
}
