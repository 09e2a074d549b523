import { stored, t, useFrames } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { KnightFeed } from '../view.ts';
import { Icon } from './icon.tsx';
import { dueLesson, type Notice, pickupNotice } from './notices.ts';
import { StageCard } from './stage-card.tsx';
import './overlay.css';

const NOTICE_MS = 3800;

const toldLessons = stored<string[]>('knight.lessons', []);

export function Overlay({ feed }: { feed: KnightFeed }): VNode {
  return (
    <>
      <Banner feed={feed} />
      <StageCard feed={feed} />
    </>
  );
}

/** Announces a spike or a stage, and fades by itself. */
function Banner({ feed }: { feed: KnightFeed }): VNode | undefined {
  const [banner, setBanner] = useState<{ kind: string; atMs: number; text: string }>();
  useFrames(feed, ({ cues, jumped }) => {
    if (jumped) setBanner(undefined);
    for (const cue of cues) {
      if (cue.kind === 'chunk' && cue.chunk === 'spike')
        setBanner({ ...cue, text: t('knight:banners.spike') });
      if (cue.kind === 'stage' && cue.status === 'begun')
        setBanner({ ...cue, text: t('knight:banners.stage', { stage: cue.stage }) });
    }
  });
  return (
    banner && (
      <p key={banner.atMs} class="knight-banner" data-kind={banner.kind}>
        {banner.text}
      </p>
    )
  );
}

export function Notices({ feed }: { feed: KnightFeed }): VNode {
  const [notice, setNotice] = useState<Notice>();
  const endsMs = useRef(0);
  useFrames(feed, ({ scene, cues, timeMs, jumped }) => {
    const pickup = cues.findLast((cue) => cue.kind === 'pickup');
    if (jumped || scene.phase !== 'playing') endsMs.current = 0;
    if (!pickup && timeMs < endsMs.current) return;

    const learns = !pickup && feed.source.input && scene.phase === 'playing';
    const lesson = learns ? dueLesson(scene, toldLessons.value) : undefined;
    if (lesson) toldLessons.value = [...toldLessons.value, lesson.name];
    const next = pickup ? pickupNotice(pickup.gained) : lesson;
    if (next) endsMs.current = timeMs + NOTICE_MS;
    setNotice(next);
  });
  return (
    <div class="knight-notices" role="status">
      {notice && (
        <p key={notice.icon}>
          <Icon name={notice.icon} />
          <span>
            <b>{notice.title()}</b> {notice.text()}
          </span>
        </p>
      )}
    </div>
  );
}
