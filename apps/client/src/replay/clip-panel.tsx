import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/texts.ts';
import { describeProblem } from '../site/problem.ts';
import { MAX_CLIP_MS, type Range, withEnd, withStart } from './clip-range.ts';
import { useObjectUrl } from './object-url.ts';
import type { Mark } from './parts.ts';
import type { Playback } from './playback.ts';
import type { Recording } from './recording.ts';
import { formatMoment } from './time.ts';

const NUDGE_MS = 100;

interface ClipPanelProps {
  recording: Recording;
  playback: Playback;
  marks: Mark[];
  range: Range;
  onRange(range: Range): void;
}

type Filming = { progress: number } | { clip: File } | { error: Error };

export function ClipPanel({ recording, playback, marks, range, onRange }: ClipPanelProps): VNode {
  const { durationMs } = playback;
  const [filming, setFilming] = useState<Filming>();
  const wanted = useRef<AbortController>(undefined);

  function discard(): void {
    wanted.current?.abort();
    setFilming(undefined);
  }
  useLayoutEffect(() => discard, [range]);

  async function film(): Promise<void> {
    wanted.current = new AbortController();
    const { signal } = wanted.current;
    const show = (latest: Filming): void => void (signal.aborted || setFilming(latest));
    playback.pause();
    show({ progress: 0 });
    try {
      const { filmClip } = await import('./clip.ts');
      show({
        clip: await filmClip(recording, {
          range,
          marks,
          signal,
          onProgress: (progress) => show({ progress }),
        }),
      });
    } catch (error) {
      show({ error: error as Error });
    }
  }

  const slider = (end: keyof Range, move: typeof withStart): VNode => (
    <label>
      {t(`replay:clip.${end}`)}
      <input
        type="range"
        min={0}
        max={Math.ceil(durationMs / NUDGE_MS)}
        value={Math.ceil(range[end] / NUDGE_MS)}
        aria-valuetext={formatMoment(range[end])}
        onInput={({ currentTarget }) => {
          const moved = move(range, currentTarget.valueAsNumber * NUDGE_MS, durationMs);
          playback.pause();
          playback.seek(moved[end]);
          onRange(moved);
        }}
      />
      <b aria-hidden>{formatMoment(range[end])}</b>
    </label>
  );

  return (
    <section class="card replay-panel" aria-label={t('replay:clip.open')}>
      {slider('fromMs', withStart)}
      {slider('toMs', withEnd)}
      {filming && 'progress' in filming ? (
        <>
          <progress value={filming.progress} aria-label={t('replay:clip.filming')} />
          <button type="button" class="button" onClick={discard}>
            {t('replay:clip.cancel')}
          </button>
        </>
      ) : filming && 'clip' in filming ? (
        <Finished clip={filming.clip} />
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
    </section>
  );
}

function Finished({ clip }: { clip: File }): VNode {
  const url = useObjectUrl(clip);
  return (
    <>
      <video src={url} controls muted playsInline aria-label={t('replay:clip.preview')} />
      <a class="button primary" href={url} download={clip.name}>
        <Download size={18} aria-hidden />
        {t('replay:clip.save')}
      </a>
    </>
  );
}
