import { useFeed } from '@hoofbeat/kit/board/use-feed.ts';
import { settings } from '@hoofbeat/kit/settings/settings.ts';
import { language, t } from '@hoofbeat/kit/texts/texts.ts';
import { isSolo } from '@hoofbeat/shared/engine/game.ts';
import { Download, Film, Gamepad2, Ghost, Link } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Board, toggleFullScreen } from '../board/board.tsx';
import { titleOf } from '../games/names.ts';
import { useBookmark } from '../site/bookmark.ts';
import { useTitle } from '../site/states.tsx';
import { replayPath, withQuery } from '../site/urls.ts';
import { About, KeyHelp } from './about.tsx';
import { type ClipDraft, useClipDraft } from './clip-draft.ts';
import { ClipPanel } from './clip-panel.tsx';
import { withEnd, withStart } from './clip-range.ts';
import { LinkPanel } from './link-panel.tsx';
import { useObjectUrl } from './object-url.ts';
import { createPlayback, type Playback } from './playback.ts';
import { takeOver, takeOverStart } from './practice.ts';
import { PracticeBoard } from './practice-board.tsx';
import { fileNameOf, isRaceable, namesOf, type Recording } from './recording.ts';
import { type Survey, surveyRun } from './survey.ts';
import { formatPosition, parseMoment } from './time.ts';
import { Transport } from './transport.tsx';
import './replay.css';

export interface ViewerProps {
  recording: Recording;
  /** The visitor's own seat in the run, if they had one. */
  seat?: number;
  /** Opens paused at this moment, and does not play from the start. */
  atMs?: number;
}

export function Viewer({ recording, seat, atMs }: ViewerProps): VNode {
  const { client, parts, replay } = recording;
  const { rules } = client.game;
  const { path, query, route } = useLocation();
  // A take-over has an address of its own, so that Back leads to the replay.
  const askedAtMs = isSolo(client.game, replay.header.mode) ? parseMoment(query.take ?? '') : undefined;
  const cameFromReplay = useRef(false);
  const survey = useMemo(() => surveyRun(rules, parts, replay, seat), [language.value]);
  const playback = useMemo(() => Object.assign(createPlayback(rules, replay), { seat: seat ?? null }), []);
  const clip = useClipDraft(recording, survey.marks, playback.seat);
  // A bot's or a guest's name follows the language.
  playback.names = namesOf(recording);

  function standAt(toMs: number | undefined): void {
    if (toMs === undefined) return;
    playback.pause();
    playback.seek(toMs);
  }
  useMemo(() => standAt(atMs), []);
  useMemo(() => standAt(askedAtMs), [askedAtMs]);

  function take(): void {
    clip.cancel();
    cameFromReplay.current = true;
    route(withQuery(path, { t: query.t, take: String(playback.timeMs / 1000) }));
  }

  if (askedAtMs === undefined) {
    return (
      <Watching
        recording={recording}
        playback={playback}
        survey={survey}
        clip={clip}
        onTakeOver={isSolo(client.game, replay.header.mode) ? take : undefined}
      />
    );
  }
  const fromMs = takeOverStart(replay, playback.measure, askedAtMs);
  return (
    <PracticeBoard
      key={fromMs}
      recording={recording}
      start={() => takeOver(client.game, replay, fromMs)}
      about={t('replay:practice.taken', { moment: formatPosition(playback.measure, fromMs) })}
      onLeave={() => (cameFromReplay.current ? history.back() : route(withQuery(path, { t: query.t }), true))}
    />
  );
}

interface WatchingProps {
  recording: Recording;
  playback: Playback;
  survey: Survey;
  clip: ClipDraft;
  onTakeOver?(): void;
}

function Watching({ recording, playback, survey, clip, onTakeOver }: WatchingProps): VNode {
  const { client, run, file } = recording;
  const { durationMs } = playback;
  const canFilm = client.surface.isPicture;
  const feed = useFeed(playback, client.resultDelayMs);
  const fileUrl = useObjectUrl(file);
  useTitle(t('replay.title'), titleOf(client.game.name));
  useBookmark(() => withQuery(location.pathname, { t: playback.timeMs / 1000 }));
  const [panel, setPanel] = useState<'link' | 'clip'>();
  const panelHost = useRef<HTMLDivElement>(null);
  // On a phone it would open below the screen's edge.
  useLayoutEffect(() => void panelHost.current?.scrollIntoView({ block: 'nearest' }), [panel]);

  function togglePanel(name: typeof panel): void {
    playback.pause();
    clip.suggest(playback.timeMs);
    setPanel(panel === name ? undefined : name);
  }

  const cut = (move: typeof withStart) => (): void => {
    clip.choose(move(clip.range, playback.timeMs, durationMs));
    setPanel('clip');
  };
  const keys = {
    ...(canFilm && { KeyI: cut(withStart), KeyO: cut(withEnd) }),
    KeyT: () => onTakeOver?.(),
    KeyF: toggleFullScreen,
    KeyM() {
      settings.muted.value = !settings.muted.value;
    },
  };

  const aside = (
    <div class="replay-about">
      <About recording={recording} ownSeat={playback.seat} />
      <div class="actions">
        {onTakeOver && (
          <button type="button" class="button primary" onClick={onTakeOver}>
            <Gamepad2 size={18} aria-hidden />
            {t('replay:takeOver')}
          </button>
        )}
        {run && isRaceable(recording) && (
          <a class="button primary" href={`${replayPath(run.id)}/race`}>
            <Ghost size={18} aria-hidden />
            {t('replay:race.start')}
          </a>
        )}
      </div>
      <div class="actions">
        {run && (
          <button
            type="button"
            class="button"
            aria-expanded={panel === 'link'}
            onClick={() => togglePanel('link')}
          >
            <Link size={18} aria-hidden />
            {t('replay:link.open')}
          </button>
        )}
        {canFilm && (
          <button
            type="button"
            class="button"
            aria-expanded={panel === 'clip'}
            onClick={() => togglePanel('clip')}
          >
            <Film size={18} aria-hidden />
            {t('replay:clip.open')}
          </button>
        )}
        <a class="button" href={fileUrl} download={fileNameOf(recording, '.hoof')}>
          <Download size={18} aria-hidden />
          {t('replay:download')}
        </a>
      </div>
      {panel && (
        <div ref={panelHost}>
          {panel === 'link' ? (
            <LinkPanel feed={feed} measure={playback.measure} />
          ) : (
            <ClipPanel playback={playback} draft={clip} />
          )}
        </div>
      )}
      <KeyHelp client={client} measure={playback.measure} />
    </div>
  );
  const footer = (
    <Transport
      playback={playback}
      feed={feed}
      survey={survey}
      range={panel === 'clip' ? clip.range : undefined}
      keys={keys}
    />
  );
  return <Board client={client} feed={feed} aside={aside} footer={footer} />;
}
