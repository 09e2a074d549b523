/// <reference lib="dom" />
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { minifySync } from 'vite';
import { packageRoot } from '../folders.ts';

const LOCALES = join(packageRoot, 'apps/client/src/site/locales');

/** One of the site's texts, by language. */
export const siteTexts = (
  pick: (texts: { problems: Record<string, string> }) => string | undefined,
): Record<string, string> =>
  Object.fromEntries(
    readdirSync(LOCALES)
      .filter((file) => file.endsWith('.json'))
      .map((file) => [
        basename(file, '.json'),
        String(pick(JSON.parse(readFileSync(join(LOCALES, file), 'utf8')))),
      ]),
  );

/** Puts a call of `run` in the page, before its other scripts. */
export function inlineScript(
  html: string,
  run: (texts: Record<string, string>) => void,
  texts: Record<string, string>,
): string {
  const { code } = minifySync('page.js', `(${run})(${JSON.stringify(texts)})`, {
    compress: { target: 'es2015' },
  });
  return html.replace('</title>', (end) => `${end}<script>${code}</script>`);
}
