import type { Plugin } from 'vite';
import { inlineScript, siteTexts } from './inline-script.ts';

/**
 * Runs in the page, so it uses nothing from outside itself. A page that cannot start reloads once, and then says so.
 * One that is running reloads only if the server has another release: a reload while offline would lose the page.
 * `texts` is what to say, by language.
 */
function recoverFromMissingFiles(texts: Record<string, string>): void {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const wasReloaded = visit?.type === 'reload';
  let isReloading = false;

  function reload(): void {
    if (!isReloading) location.reload();
    isReloading = true;
  }

  async function recover(): Promise<void> {
    if (document.querySelector('main')) {
      if (wasReloaded && performance.now() < 60_000) return;
      const entry = document.querySelector('script[src*="assets/"]')?.getAttribute('src');
      const latest = await (await fetch(document.baseURI)).text();
      if (entry && latest.includes('assets/') && !latest.includes(entry)) reload();
    } else if (wasReloaded) {
      const text = navigator.languages.map((tag) => texts[tag.slice(0, 2)]).find(Boolean) ?? texts.en;
      const notice = Object.assign(document.createElement('p'), { role: 'alert', textContent: text });
      notice.style.cssText = 'margin: 30vh 2em; font: 1.2em system-ui; text-align: center';
      document.body.replaceChildren(notice);
    } else {
      reload();
    }
  }

  const tryToRecover = (): void => void recover().catch(() => {});
  addEventListener('vite:preloadError', tryToRecover);
  addEventListener(
    'error',
    ({ target }) => {
      const needed = 'script[src*="assets/"], link[rel="stylesheet"][href*="assets/"]';
      if (target instanceof Element && target.matches(needed)) tryToRecover();
    },
    true,
  );
}

/** Puts that function in the page itself, since after a deploy any other file may be the one that is missing. */
export function recovery(): Plugin {
  return {
    name: 'recovery',
    apply: 'build',
    transformIndexHtml: (html) =>
      inlineScript(
        html,
        recoverFromMissingFiles,
        siteTexts(({ problems }) => problems['not-loaded']),
      ),
  };
}
