import { useScene } from '@hoofbeat/kit/board/feed.ts';
import type { Ghost } from '@hoofbeat/kit/board/source.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { Ghost as GhostIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { Problem } from '../site/problem.ts';
import { fetchRecording, namesOf, type Recording } from './recording.ts';
import './ghost.css';

interface Rival extends Ghost {
  /** For the result card: how a score compares with the ghost's last. */
  Verdict(props: { score: number }): VNode;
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
  const [finalScore = 0] = replay.result.scores;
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
    Verdict: ({ score }) => (
      <p class="race-verdict">
        <b>{verdictOn(score - finalScore)}</b>{' '}
        <span class="muted">
          {t('replay:practice.toBeat', { name: namesOf(recording)[0], score: finalScore })}
        </span>
      </p>
    ),
    Gap({ feed }) {
      const { own, rival, isOver, isOut } = useScene(feed, (scene, timeMs) => ({
        own: race.scoreOf(scene),
        rival: hasEnded() ? finalScore : race.scoreOf(sceneAt(timeMs)),
        isOver: hasEnded(),
        isOut: hasEnded() || timeMs >= replay.result.durationMs,
      }));
      const gap = own - rival;
      const lead = gap > 0 ? 'ahead' : gap < 0 ? 'behind' : 'level';
      return (
        <section class="gap" data-lead={lead} aria-label={t('replay:race.gap')}>
          <p>
            <b>{t('number', { value: own })}</b>
            <span>{t('seat.you')}</span>
          </p>
          <strong>{isOver ? verdictOn(gap) : t(`replay:race.${lead}`, { points: Math.abs(gap) })}</strong>
          <p>
            <GhostIcon size={18} aria-hidden />
            <bdi>{namesOf(recording)[0]}</bdi>
            <b>{t('number', { value: rival })}</b>
            {!isOut && <small>{t('replay:race.outOf', { score: finalScore })}</small>}
          </p>
          <i style={{ '--own-share': (own + 1) / (own + rival + 2) }} />
        </section>
      );
    },
  };
}

const verdictOn = (gap: number): string =>
  t(`replay:practice.${gap > 0 ? 'won' : gap < 0 ? 'lost' : 'drawn'}`, { points: Math.abs(gap) });
