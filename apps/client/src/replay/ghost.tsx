import { useScene } from '@hoofbeat/kit/board/feed.ts';
import type { Ghost } from '@hoofbeat/kit/board/source.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { leadOf, type Measure, type Score } from '@hoofbeat/shared/engine/measure.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { Ghost as GhostIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { measureFor } from '../games/modes.ts';
import { Problem } from '../site/problem.ts';
import { compareWith } from './comparison.ts';
import { fetchRecording, namesOf, type Recording } from './recording.ts';
import './ghost.css';

interface Rival extends Ghost {
  /** For the result card: how a score compares with the ghost's last. */
  Verdict(props: { score: Score }): VNode;
}

/** The ghost of a stored run, for a room. It throws if the run cannot be had, or had another deal. */
export async function loadGhost(runId: string, header: Header, hasEnded: () => boolean): Promise<Rival> {
  const recording = await fetchRecording(runId);
  const isSameDeal = (['game', 'mode', 'version', 'dealSeed'] as const).every(
    (key) => recording.replay.header[key] === header[key],
  );
  if (!isSameDeal) throw new Problem('other-deal');
  const ghost = ghostOf(recording, hasEnded);
  if (!ghost) throw new Problem('no-race');
  return ghost;
}

/** Plays a recorded run by the clock of the board that it is put on, until the run there `hasEnded`. */
export function ghostOf(recording: Recording, hasEnded: () => boolean): Rival | undefined {
  const { client, replay, parts } = recording;
  const { race } = parts;
  if (!race) return undefined;
  const { rules } = client.game;
  const measure = measureFor(client.game, replay.header);
  const [finalScore = null] = replay.result.scores;
  let playhead = startPlayhead(rules, replay.header, replay.secret);

  function sceneAt(timeMs: number): unknown {
    if (timeMs < playhead.timeline.state.timeMs)
      playhead = startPlayhead(rules, replay.header, replay.secret);
    // The first commit is at time 0, and the ghost waits with it until the race is on.
    if (timeMs > 0) playTo(playhead, replay.entries, timeMs);
    return rules.scene(playhead.timeline.state);
  }

  return {
    async show(surface) {
      const draw = await race.createGhost(surface);
      return ({ timeMs }) => draw(sceneAt(timeMs));
    },
    Verdict({ score }) {
      const { headline, toBeat } = compareWith(recording, score);
      return (
        <p class="race-verdict">
          <b>{headline}</b> <span class="muted">{toBeat}</span>
        </p>
      );
    },
    Gap({ feed }) {
      const { own, rival, isOver, isOut } = useScene(feed, (scene, timeMs) => ({
        own: race.scoreOf(scene),
        rival: hasEnded() ? finalScore : race.scoreOf(sceneAt(timeMs)),
        isOver: hasEnded(),
        isOut: hasEnded() || timeMs >= replay.result.durationMs,
      }));
      return (
        <GapLine
          measure={measure}
          own={own}
          rival={rival}
          name={namesOf(recording)[0]}
          finalScore={isOut ? undefined : finalScore}
          headline={isOver ? compareWith(recording, own).headline : undefined}
        />
      );
    },
  };
}

interface GapProps {
  measure: Measure;
  own: Score;
  rival: Score;
  name: string | undefined;
  /** The rival's, while they are still on the way to it. */
  finalScore?: Score;
  /** In place of the lead. */
  headline?: string;
}

export function GapLine({ measure, own, rival, name, finalScore, headline }: GapProps): VNode {
  const gap = leadOf(measure, own, rival);
  const lead = gap > 0 ? 'ahead' : gap < 0 ? 'behind' : 'level';
  return (
    <section class="gap" data-lead={lead} aria-label={t('replay:race.gap')}>
      <p>
        <b>{formatScore(measure, own)}</b>
        <span>{t('seat.you')}</span>
      </p>
      <strong>
        {headline ??
          (Number.isFinite(gap) && t(`replay:race.${lead}`, { points: formatScore(measure, Math.abs(gap)) }))}
      </strong>
      <p>
        <GhostIcon size={18} aria-hidden />
        <bdi>{name}</bdi>
        <b>{formatScore(measure, rival)}</b>
        {finalScore !== undefined && (
          <small>{t('replay:race.outOf', { score: formatScore(measure, finalScore) })}</small>
        )}
      </p>
      <i
        style={{
          '--own-share': 0.5 + (Number.isFinite(gap) ? gap : 0) / (2 * ((own ?? 0) + (rival ?? 0) + 2)),
        }}
      />
    </section>
  );
}
