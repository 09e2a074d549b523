import { Check, Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Feed, useScene } from '../board/feed.ts';
import { t } from '../i18n/texts.ts';
import { IconButton } from '../site/icon-button.tsx';
import { replayPath } from '../site/urls.ts';
import { formatMoment } from './time.ts';

/** A link to wherever the replay stands. */
export function LinkPanel({ feed }: { feed: Feed }): VNode {
  const timeMs = useScene(feed, (_, timeMs) => timeMs);
  const url = `${location.origin}${replayPath(feed.source.header.id)}?t=${timeMs / 1000}`;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  // Where the browser gives no clipboard, as without HTTPS, the link is left selected for copying by hand.
  function copy(): void {
    field.current?.select();
    navigator.clipboard?.writeText(url).then(
      () => setCopied(url),
      () => setCopied(undefined),
    );
  }

  return (
    <div class="card replay-panel replay-link">
      <label for="moment-link">{t('replay:link.to', { moment: formatMoment(timeMs) })}</label>
      <input
        id="moment-link"
        ref={field}
        readOnly
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <IconButton
        Icon={copied === url ? Check : Copy}
        label={t(copied === url ? 'replay:link.copied' : 'replay:link.copy')}
        onPress={copy}
      />
    </div>
  );
}
