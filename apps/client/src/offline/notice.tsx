import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { signal } from '@preact/signals-core';
import { WifiOff } from 'lucide-preact';
import type { VNode } from 'preact';
import './notice.css';

/** As the browser sees it. A server on the same machine may be heard either way. */
export const isOnline = signal(navigator.onLine);

for (const type of ['online', 'offline'])
  addEventListener(type, () => {
    isOnline.value = navigator.onLine;
  });

export function OfflineNotice(): VNode | null {
  return useValue(isOnline) ? null : (
    <aside class="offline-notice" aria-label={t('offline.label')}>
      <WifiOff size={18} aria-hidden />
      <span role="status">{t('offline.notice')}</span>
    </aside>
  );
}
