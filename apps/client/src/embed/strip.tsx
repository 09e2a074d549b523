import { logo, name } from 'virtual:arcade';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { ChevronLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { pagePath, sitePath } from '../site/urls.ts';
import './strip.css';

/** Under every embedded page: the way back to the first, where the keys go, and the arcade's name. */
export function Strip({ isAtStart }: { isAtStart: boolean }): VNode {
  const hasFocus = useHasFocus();
  return (
    <footer class="strip">
      {!isAtStart && (
        <a href={pagePath()} aria-label={t('embed:toStart')} title={t('embed:toStart')}>
          <ChevronLeft size={18} aria-hidden />
        </a>
      )}
      <p class={hasFocus ? 'strip-keys' : 'strip-keys strip-asks'} role="status">
        {t(hasFocus ? 'embed:hasKeys' : 'embed:needsClick')}
      </p>
      <a class="strip-name" href={sitePath()} title={t('embed:newTab', { name })}>
        <img src={logo} alt={name} width={18} height={18} />
        <span aria-hidden>{name}</span>
      </a>
    </footer>
  );
}

function useHasFocus(): boolean {
  const [hasFocus, setHasFocus] = useState(document.hasFocus());
  useLayoutEffect(() => {
    const shown = new AbortController();
    for (const type of ['focus', 'blur'])
      addEventListener(type, () => setHasFocus(type === 'focus'), { signal: shown.signal });
    return () => shown.abort();
  }, []);
  return hasFocus;
}
