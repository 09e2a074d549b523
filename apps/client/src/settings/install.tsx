import { name } from 'virtual:arcade';
import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { askToInstall } from '../offline/install.ts';
import { workers } from '../offline/release.ts';

export function InstallSettings(): VNode {
  const ask = useValue(askToInstall);
  const [isStored, setStored] = useState(Boolean(workers?.controller));
  useEffect(() => void workers?.ready.then(() => setStored(true)), []);
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const state = workers ? (isStored ? 'stored' : 'storing') : isSecureContext ? 'unable' : 'needsHttps';
  return (
    <section class="card">
      <h2>{t('settings:install.title')}</h2>
      <p role="status">{t(`settings:install.${state}`)}</p>
      {ask ? (
        <button type="button" class="button" onClick={ask}>
          <Download size={18} aria-hidden />
          {t('settings:install.button')}
        </button>
      ) : (
        workers && !isInstalled && <p class="muted">{t('settings:install.byMenu', { name })}</p>
      )}
    </section>
  );
}
