import { seatName, t, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import type { Play } from '../rules/state.ts';
import type { WordsFeed } from './feed.ts';
import { LetterRow } from './letter-row.tsx';
import { sideOf } from './sides.ts';

type ShownPlay = Play & { isMoving: boolean };

/** A word with who played it and what it scored. */
export function PlayLine({ feed, play }: { feed: WordsFeed; play: ShownPlay }): VNode {
  const { source } = feed;
  return (
    <div class="words-play" data-side={sideOf(source, play.seat)}>
      {source.header.seats > 1 && <bdi>{seatName(source, play.seat)}</bdi>}
      <LetterRow play={play} isMoving={play.isMoving} />
      {play.points > 0 && <b>{t('words:points', { points: play.points })}</b>}
    </div>
  );
}

/**
 * Renders its component again whenever a word is played or takes a step. It gives copies, since the rules change
 * a play in place, and a component that shows a text is skipped while its props are the same objects.
 */
export function usePlays(feed: WordsFeed): ShownPlay[] {
  useScene(feed, ({ plays, phase }) => [plays.length, plays.at(-1), phase, feed.source.names]);
  const { plays, phase } = feed.frame.scene;
  return plays.map((play) => ({ ...play, isMoving: phase === 'moving' && play === plays.at(-1) }));
}

export function History({ feed }: { feed: WordsFeed }): VNode | null {
  const plays = usePlays(feed);
  if (plays.length === 0) return null;
  return (
    <details class="words-history" open>
      <summary>{t('words:history')}</summary>
      <ol reversed>
        {plays
          .map((play, index) => (
            <li key={index}>
              <PlayLine feed={feed} play={play} />
            </li>
          ))
          .reverse()}
      </ol>
    </details>
  );
}
