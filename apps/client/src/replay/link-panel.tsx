import { type Feed, useScene } from '@hoofbeat/kit/board/feed.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import type { VNode } from 'preact';
import { CopyField } from '../site/copy-field.tsx';

import { sitePath } from '../site/urls.ts';
import { formatMoment, formatPosition } from './time.ts';

/** A link to wherever the replay stands. */
export function LinkPanel({ feed, measure }: { feed: Feed; measure: Measure }): VNode {
  const timeMs = useScene(feed, (_, timeMs) => timeMs);
  return (
    <div class="card replay-panel">
      <CopyField
        label={t('replay:link.to', { moment: formatPosition(measure, timeMs, formatMoment) })}
        text={`${location.origin}${sitePath('replays')}/${feed.source.header.id}?t=${timeMs / 1000}`}
      />
    </div>
  );
}
