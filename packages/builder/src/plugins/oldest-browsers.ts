import type { Plugin } from 'vite';
import { inlineScript, siteTexts } from './inline-script.ts';

/** The code is built for these. Firefox lacked `:has()` until then; the others set the level of syntax and CSS. */
const OLDEST = { chrome: '111', firefox: '121', safari: '16.4' };

/**
 * Runs first in the page, so it uses nothing from outside itself, and nothing newer than ES2015.
 * `texts` is what to say, by language.
 */
function turnAwayOldBrowsers(texts: Record<string, string>): void {
  // The last of these to arrive came with the oldest version that works: in Chrome, Firefox and Safari.
  const needed = ['(color: color-mix(in srgb, red, blue))', 'selector(:has(a))', '(height: 1lh)'];
  if (needed.every((feature) => CSS.supports(feature))) return;
  // Nothing after this script is read or run.
  window.stop();
  const body = document.documentElement.appendChild(document.createElement('body'));
  const notice = body.appendChild(document.createElement('p'));
  notice.setAttribute('role', 'alert');
  notice.style.cssText = 'margin: 30vh 2em; font: 1.2em sans-serif; text-align: center';
  notice.textContent = texts[navigator.language.slice(0, 2)] || String(texts.en);
}

/** Builds for the oldest browsers that work, and has the page tell an older one so. */
export function oldestBrowsers(): Plugin {
  const { chrome, firefox, safari } = OLDEST;
  const browsers = `Chrome ${chrome}, Edge ${chrome}, Firefox ${firefox}, Safari ${safari}`;
  return {
    name: 'oldest-browsers',
    apply: 'build',
    config: () => ({
      build: { target: [`chrome${chrome}`, `firefox${firefox}`, `safari${safari}`, `ios${safari}`] },
    }),
    transformIndexHtml: (html) =>
      inlineScript(
        html,
        turnAwayOldBrowsers,
        siteTexts(({ problems }) => String(problems['old-browser']).replace('{{browsers}}', browsers)),
      ),
  };
}
