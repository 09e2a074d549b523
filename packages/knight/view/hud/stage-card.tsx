import { t, useScene } from 'hoofbeat/view';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { KnightFeed } from '../view.ts';

/** Shows the shop between two stages. It is fetched once a campaign is under way, since no first visit needs it. */
export function StageCard({ feed }: { feed: KnightFeed }): VNode | null {
  const [isNeeded, stage] = useScene(
    feed,
    ({ campaign, phase, card }) => [campaign !== null && phase !== 'ready', card?.stage] as const,
  );
  const [loaded, setLoaded] = useState<{ Shop: ComponentType<{ feed: KnightFeed }> } | 'failed'>();
  useEffect(() => {
    if (isNeeded) import('./shop/shop.tsx').then(setLoaded, () => setLoaded('failed'));
  }, [isNeeded, stage]);
  if (stage === undefined || !loaded) return null;
  if (loaded !== 'failed') return <loaded.Shop key={stage} feed={feed} />;
  return (
    <div class="veil" role="alert">
      {t('knight:card.notLoaded')}
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t('knight:card.reload')}
      </button>
    </div>
  );
}
