import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { Ghost as GhostIcon } from 'lucide-preact';
import { Container } from 'pixi.js';
import { useScene } from '../board/feed.ts';
import type { Ghost } from '../board/source.ts';
import { t } from '../i18n/texts.ts';
import { fetchRecording, namesOf, type Recording } from './recording.ts';
import './ghost.css';

/** The ghost of a stored run, for a room. The room's own run goes on without it if it cannot be had, or had another deal. */
export async function loadGhost(runId: string, header: Header): Promise<Ghost | undefined> {
  const recording = await fetchRecording(runId).catch(() => undefined);
  if (!recording) return undefined;
  const isSameDeal = (['game', 'mode', 'version', 'dealSeed'] as const).every(
    (key) => recording.replay.header[key] === header[key],
  );
  return isSameDeal ? ghostOf(recording) : undefined;
}

/** Plays a recorded run by the clock of the board that it is put on. */
export function ghostOf(recording: Recording): Ghost | undefined {
  const { client, replay, parts } = recording;
  const { race } = parts;
  if (!race) return undefined;
  const { rules } = client.game;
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
      const draw = await race.createGhost(surface.root.addChild(new Container({ zIndex: 1 })));
      return ({ timeMs }) => draw(sceneAt(timeMs));
    },
    Gap({ feed }) {
      const { own, rival, isOut } = useScene(feed, (scene, timeMs) => ({
        own: race.scoreOf(scene),
        rival: race.scoreOf(sceneAt(timeMs)),
        isOut: timeMs >= replay.result.durationMs,
      }));
      const gap = own - rival;
      const lead = gap > 0 ? 'ahead' : gap < 0 ? 'behind' : 'level';
      return (
        <section class="gap" data-lead={lead} aria-label={t('replay:race.gap')}>
          <p>
            <b>{t('number', { value: own })}</b>
            <span>{t('seat.you')}</span>
          </p>
          <strong>{t(`replay:race.${lead}`, { points: Math.abs(gap) })}</strong>
          <p>
            <GhostIcon size={18} aria-hidden />
            <bdi>{namesOf(recording)[0]}</bdi>
            <b>{t('number', { value: rival })}</b>
            {!isOut && <small>{t('replay:race.outOf', { score: replay.result.scores[0] })}</small>}
          </p>
          <i style={{ '--own-share': (own + 1) / (own + rival + 2) }} />
        </section>
      );
    },
  };
}
