import type { Mark, ReplayParts } from '@hoofbeat/kit/board/replay-parts.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Track } from '@hoofbeat/shared/engine/log.ts';
import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import { playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import type { BaseCue, Rules } from '@hoofbeat/shared/engine/rules.ts';

export const GRAPH_STEPS = 240;

/** A whole run at a glance. */
export interface Survey {
  /** The seats' scores at even steps of time, with both ends. */
  scores: Score[][];
  /** In the order of time. */
  marks: Mark[];
}

export function surveyRun(rules: Rules, parts: ReplayParts, replay: Replay, seat = 0): Survey {
  const playhead = startPlayhead(rules, replay.header, replay.secret);
  const { state } = playhead.timeline;
  const { durationMs } = replay.result;
  const cues: BaseCue[] = [];
  const scores = Array.from({ length: GRAPH_STEPS + 1 }, (_, step) => {
    playTo(playhead, replay.entries, Math.round((durationMs * step) / GRAPH_STEPS), cues);
    return rules.scores(state);
  });
  const label = t('replay:marks.own');
  const own = replay.samples.flatMap(([atMs, track]): Mark[] =>
    track === Track.mark && atMs <= durationMs ? [{ atMs, kind: 'own', label }] : [],
  );
  const marks = [...parts.marksOf(cues, rules.scene(state), seat), ...own];
  return { scores, marks: marks.sort((a, b) => a.atMs - b.atMs) };
}
