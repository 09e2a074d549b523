import type { Play } from '@hoofbeat/shared/games/words/state.ts';
import type { VNode } from 'preact';
import { useScene } from '../../board/feed.ts';
import { seatName } from '../../board/seats.ts';
import { t } from '../../i18n/texts.ts';
import type { WordsFeed } from './feed.ts';
import { LetterRow } from './letter-row.tsx';
import { sideOf } from './sides.ts';

/** A word with who played it and what it scored. */
export function PlayLine({ feed, play }: { feed: WordsFeed; play: Play }): VNode {
  const { source } = feed;
  const { phase, plays } = feed.frame.scene;
  return (
    <div class="words-play" data-side={sideOf(source, play.seat)}>
      {source.header.seats > 1 && <bdi>{seatName(source, play.seat)}</bdi>}
      <LetterRow play={play} isMoving={phase === 'moving' && play === plays.at(-1)} />
      {play.points > 0 && <b>{t('words:points', { points: play.points })}</b>}
    </div>
  );
}

/** Renders its component again whenever a word is played or takes a step. */
export function usePlays(feed: WordsFeed): readonly Play[] {
  useScene(feed, ({ plays, phase }) => [plays.length, plays.at(-1), phase, feed.source.names]);
  return feed.frame.scene.plays;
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
