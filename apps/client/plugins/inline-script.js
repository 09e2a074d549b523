import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { minifySync } from 'vite';

const LOCALES = join(import.meta.dirname, '../src/site/locales');

/**
 * One of the site's texts, by language.
 * @param {(texts: { problems: Record<string, string> }) => string | undefined} pick
 * @returns {Record<string, string>}
 */
export const siteTexts = (pick) =>
  Object.fromEntries(
    readdirSync(LOCALES).map((file) => [
      basename(file, '.json'),
      String(pick(JSON.parse(readFileSync(join(LOCALES, file), 'utf8')))),
    ]),
  );

/**
 * Puts a call of `run` in the page, before its other scripts.
 * @param {string} html
 * @param {(texts: Record<string, string>) => void} run
 * @param {Record<string, string>} texts
 */
export function inlineScript(html, run, texts) {
  const { code } = minifySync('page.js', `(${run})(${JSON.stringify(texts)})`, {
    compress: { target: 'es2015' },
  });
  return html.replace('</title>', (end) => `${end}<script>${code}</script>`);
}
