import { t } from '@hoofbeat/kit/texts/texts.ts';
import { MOVE_MS } from '@hoofbeat/shared/engine/measure.ts';
import { Download, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeProblem } from '../site/problem.ts';
import type { ClipDraft } from './clip-draft.ts';
import { MAX_CLIP_MS, type Range, withEnd, withStart } from './clip-range.ts';
import { useObjectUrl } from './object-url.ts';
import type { Playback } from './playback.ts';
import { formatMoment, formatPosition } from './time.ts';

const NUDGE_MS = 100;

export function ClipPanel({ playback, draft }: { playback: Playback; draft: ClipDraft }): VNode {
  const { durationMs, measure } = playback;
  const nudgeMs = measure.untimed ? MOVE_MS : NUDGE_MS;
  const { range, filming } = draft;
  const [lacksSound, setLacksSound] = useState(false);
  useLayoutEffect(() => {
    // If the encoder does not load, the filming says so.
    import('./clip.ts').then(
      async ({ findAudioCodec }) => setLacksSound(!(await findAudioCodec())),
      console.warn,
    );
  }, []);
  const isSilent = filming && 'clip' in filming && filming.clip.isSilent;

  function film(): void {
    playback.pause();
    draft.film();
  }

  const slider = (end: keyof Range, move: typeof withStart): VNode => (
    <label>
      {t(`replay:clip.${end}`)}
      <input
        type="range"
        min={0}
        max={Math.ceil(durationMs / nudgeMs)}
        value={Math.ceil(range[end] / nudgeMs)}
        aria-valuetext={formatPosition(measure, range[end], formatMoment)}
        onInput={({ currentTarget }) => {
          const moved = move(range, currentTarget.valueAsNumber * nudgeMs, durationMs);
          playback.pause();
          playback.seek(moved[end]);
          draft.choose(moved);
        }}
      />
      <b aria-hidden>{formatPosition(measure, range[end], formatMoment)}</b>
    </label>
  );

  return (
    <section class="card replay-panel" aria-label={t('replay:clip.open')}>
      {slider('fromMs', withStart)}
      {slider('toMs', withEnd)}
      {filming && 'progress' in filming ? (
        <>
          <progress value={filming.progress} aria-label={t('replay:clip.filming')} />
          <button type="button" class="button" onClick={draft.cancel}>
            {t('replay:clip.cancel')}
          </button>
        </>
      ) : filming && 'clip' in filming ? (
        <Finished clip={filming.clip.file} />
      ) : (
        <>
          <button type="button" class="button primary" onClick={film}>
            {t('replay:clip.film', { seconds: (range.toMs - range.fromMs) / 1000 })}
          </button>
          {filming ? (
            <p class="replay-fault" role="alert">
              {describeProblem(filming.error)}
            </p>
          ) : (
            <p class="muted">{t('replay:clip.limit', { seconds: MAX_CLIP_MS / 1000 })}</p>
          )}
        </>
      )}
      {isSecureContext && (lacksSound || isSilent) && (
        <p class="replay-silent" role="status">
          <VolumeX size={18} aria-hidden />
          {t(lacksSound ? 'replay:clip.noSound' : 'replay:clip.silent')}
        </p>
      )}
    </section>
  );
}

function Finished({ clip }: { clip: File }): VNode {
  const url = useObjectUrl(clip);
  return (
    <>
      <video
        src={url}
        controls
        muted
        playsInline
        aria-label={t('replay:clip.preview')}
        // Here Space plays the clip, and not the replay as well.
        onKeyDown={(event) => event.code === 'Space' && event.stopPropagation()}
      />
      <a class="button primary" href={url} download={clip.name}>
        <Download size={18} aria-hidden />
        {t('replay:clip.save')}
      </a>
    </>
  );
}
