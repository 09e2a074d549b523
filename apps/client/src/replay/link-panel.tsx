import { type Feed, useScene } from '@hoofbeat/kit/board/feed.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';
import { CopyField } from '../site/copy-field.tsx';
import { sitePath } from '../site/urls.ts';
import { formatMoment } from './time.ts';

/** A link to wherever the replay stands. */
export function LinkPanel({ feed }: { feed: Feed }): VNode {
  const timeMs = useScene(feed, (_, timeMs) => timeMs);
  return (
    <div class="card replay-panel">
      <CopyField
        label={t('replay:link.to', { moment: formatMoment(timeMs) })}
        text={`${location.origin}${sitePath('replays')}/${feed.source.header.id}?t=${timeMs / 1000}`}
      />
    </div>
  );
}
