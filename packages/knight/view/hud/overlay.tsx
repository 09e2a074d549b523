import { stored, t, useFrames, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isBoss } from '../../rules/ids.ts';
import { columnOf, SIDE } from '../../rules/squares.ts';
import type { KnightFeed } from '../view.ts';
import { enemyName } from './cards.ts';
import { Choice, choiceIn } from './choice.tsx';
import { Icon } from './icon.tsx';
import { dueLesson, enemyNotice, type Notice, pickupNotice } from './notices.ts';
import { Route } from './route.tsx';
import { StageCard } from './stage-card.tsx';
import './overlay.css';

const NOTICE_MS = 3800;

const toldLessons = stored<string[]>('knight.lessons', [], Array.isArray);

export function Overlay({ feed }: { feed: KnightFeed }): VNode {
  return (
    <>
      <Banner feed={feed} />
      <StageCard feed={feed} />
    </>
  );
}

/** Announces a spike, a stage or a boss's coming and fall, and fades by itself. */
function Banner({ feed }: { feed: KnightFeed }): VNode | undefined {
  const [banner, setBanner] = useState<{ kind: string; atMs: number; text: string; side?: string }>();
  useFrames(feed, ({ cues, jumped }) => {
    if (jumped) setBanner(undefined);
    for (const cue of cues) {
      if (cue.kind === 'chunk' && cue.chunk === 'spike')
        setBanner({ ...cue, text: t('knight:banners.spike') });
      if (cue.kind === 'stage' && cue.status === 'begun')
        setBanner({ ...cue, text: t('knight:banners.stage', { stage: cue.stage }) });
      if ((cue.kind === 'spawn' || cue.kind === 'capture') && isBoss(cue.piece.enemy)) {
        const name = enemyName(cue.piece.enemy);
        // A boss's head reaches over the rim, so its name stands on the other side.
        const side = columnOf(cue.piece.square) < SIDE / 2 ? 'right' : 'left';
        setBanner(
          cue.kind === 'spawn'
            ? { ...cue, text: name, side }
            : { ...cue, text: t('knight:banners.beaten', { name }) },
        );
      }
    }
  });
  return (
    banner && (
      <p key={banner.atMs} class="knight-banner" data-kind={banner.kind} data-side={banner.side}>
        {banner.text}
      </p>
    )
  );
}

/** A boss's notice stands for as long as the boss does. A choice takes the room of all others, and lessons wait for it. */
export function Notices({ feed }: { feed: KnightFeed }): VNode {
  const [passing, setPassing] = useState<Notice>();
  const { choice, boss } = useScene(feed, (scene) => ({
    choice: choiceIn(scene),
    boss: scene.ending ? undefined : scene.boss?.id,
  }));
  const endsMs = useRef(0);
  useFrames(feed, ({ scene, cues, timeMs, jumped }) => {
    const isPlaying = scene.phase === 'playing';
    const pickup = isPlaying ? cues.findLast((cue) => cue.kind === 'pickup') : undefined;
    if (jumped || !isPlaying) endsMs.current = 0;
    if (!pickup && timeMs < endsMs.current) return;

    const learns = !pickup && feed.source.input && isPlaying && !scene.boss && choiceIn(scene).length === 0;
    const lesson = learns ? dueLesson(scene, toldLessons.value) : undefined;
    if (lesson) toldLessons.value = [...toldLessons.value, lesson.name];
    const next = pickup ? pickupNotice(pickup.gained, scene) : lesson;
    if (next) endsMs.current = timeMs + NOTICE_MS;
    setPassing(next);
  });
  const notice = choice.length > 0 ? undefined : boss ? enemyNotice(boss) : passing;
  return (
    <>
      <div class="knight-notices" role="status" data-boss={boss !== undefined}>
        {choice.length > 0 && <Choice items={choice} />}
        {notice && (
          <p key={notice.icon}>
            <Icon name={notice.icon} />
            <span>
              <b>{notice.title()}</b> {notice.text()}
            </span>
          </p>
        )}
      </div>
      {choice.length === 0 && <Route feed={feed} />}
    </>
  );
}
