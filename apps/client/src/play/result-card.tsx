import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';

interface AfterShowProps {
  client: GameClient;
  feed: Feed;
  children: ComponentChildren;
}

/** Holds its children back until the last scene's show is over. Until then, their keys do nothing. */
export function AfterShow({ client, feed, children }: AfterShowProps): ComponentChildren {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setOver(true), client.resultDelayMs(feed.frame.scene));
    return () => clearTimeout(timer);
  }, [client, feed]);
  return isOver && children;
}

interface ResultCardProps {
  verdict: string;
  children: ComponentChildren;
  /** A second card, beside the first or under it. */
  details?: ComponentChildren;
}

/** It takes the focus, so that its buttons are one Tab away and no key meant for the game presses one. */
export function ResultCard({ verdict, children, details }: ResultCardProps): VNode {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!card.current?.matches(':focus-within')) card.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="veil board-card result-veil">
      <section ref={card} class="result" tabIndex={-1} data-verdict={verdict} aria-label={t('result.label')}>
        {children}
      </section>
      {details}
    </div>
  );
}
