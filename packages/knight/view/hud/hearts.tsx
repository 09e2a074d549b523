import { t, useFrames, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KnightFeed } from '../view.ts';
import { Icon } from './icon.tsx';
import './hearts.css';

const SMALL_SHIELDS = 9;
/** More lives, as a handicap can give, show as one heart and their number. */
const MOST_HEARTS = 8;

/** The lives. A charged Shield floats over the last one. */
export function Hearts({ feed }: { feed: KnightFeed }): VNode {
  const [lives, maxLives, isShielded] = useScene(
    feed,
    ({ lives, maxLives, items }) =>
      [lives, maxLives, items.some(({ id, spent }) => id === 'shield' && !spent)] as const,
  );
  /** The item that has just kept a life, while that shows. */
  const [saving, setSaving] = useState<{ item: string; delayMs: number }>();
  useFrames(feed, ({ cues, timeMs, jumped }) => {
    if (jumped) setSaving(undefined);
    for (const { kind, item, showMs } of cues)
      if (kind === 'fired' && (item === 'shield' || item === 'guardian-angel'))
        setSaving({ item, delayMs: Math.max(0, showMs - timeMs) });
  });
  const [full, all] = maxLives > MOST_HEARTS ? [Math.min(lives, 1), 1] : [lives, maxLives];
  return (
    <div
      class="hearts"
      role="img"
      aria-label={t('knight:hud.lives', { lives, maxLives })}
      data-lives={lives}
      data-saved-by={saving?.item}
      style={{ '--delay': `${saving?.delayMs ?? 0}ms` }}
      onAnimationEnd={({ animationName }) => animationName.startsWith('saved') && setSaving(undefined)}
    >
      {Array.from({ length: all }, (_, heart) => (
        <span key={heart} class={heart < full ? 'heart' : 'heart lost'}>
          <Icon name="heart" />
          <Icon name={heart < full ? 'heart' : 'broken-heart'} />
          {heart === full - 1 && (
            <Shield isCharged={isShielded} falls={saving?.item === 'shield' && !isShielded} />
          )}
        </span>
      ))}
      {all < maxLives && <b>{lives}</b>}
    </div>
  );
}

function Shield({ isCharged, falls }: { isCharged: boolean; falls: boolean }): VNode | null {
  if (!isCharged && !falls) return null;
  return (
    <span class="heart-shield" data-falls={falls}>
      <Icon name="shield" />
      {Array.from({ length: falls ? SMALL_SHIELDS : 0 }, (_, index) => (
        <i key={index} style={{ '--turn': `${index / SMALL_SHIELDS}turn` }}>
          <Icon name="shield" />
        </i>
      ))}
    </span>
  );
}
