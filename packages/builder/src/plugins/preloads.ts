import { basename, extname } from 'node:path';
import type { Plugin } from 'vite';
import type { Arcade } from '../arcade.ts';
import { findPart } from '../game-package.ts';
import { textFilesOf } from '../text-files.ts';

const KINDS: Record<string, string> = {
  '.js': 'rel="modulepreload" crossorigin',
  '.css': 'rel="preload" as="style" crossorigin',
  '.woff2': 'rel="preload" as="font" crossorigin',
  '.svg': 'rel="preload" as="image"',
};

const ROOM_PAGE = 'apps/client/src/pages/room.tsx';
const TRANSLATIONS = 'virtual:arcade/translations';

const linksTo = (files: string[]): string =>
  files.map((file) => `<link ${KINDS[extname(file)]} href="./${file}">`).join('');

/** For each of the site's languages, the modules with the texts that a game's first board waits for. */
function firstTextsOf(arcade: Arcade, game: string): [language: string, modules: string[]][] {
  const texts = textFilesOf(arcade).filter(({ group }) => ['site', game].includes(group));
  const languages = texts
    .filter(({ owner, folder }) => owner === 'site' && folder === 'site')
    .map(({ language }) => language);
  return languages.map((language) => {
    const paths = texts.filter((text) => text.language === language).map(({ path }) => path);
    return [language, language === 'en' ? paths : [...paths, TRANSLATIONS]];
  });
}

/**
 * Names files that a browser would find only some round trips later. The page itself names what every game's board
 * needs, since nearly every page shows one. `preloads.json` has each game's own in each language, which the server
 * adds to its play pages.
 */
export function preloads(arcade: Arcade): Plugin {
  return {
    name: 'preloads',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const pictures = Object.keys(bundle).filter((file) => file.endsWith('.svg'));
      const needsOf = (roots: { fileName: string }[]): string[] => {
        const files = new Set(roots.map(({ fileName }) => fileName));
        for (const file of files) {
          const chunk = bundle[file];
          if (chunk?.type !== 'chunk') continue;
          const shown = pictures.filter((picture) => chunk.code.includes(basename(picture)));
          for (const needed of [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? []), ...shown])
            files.add(needed);
        }
        return [...files];
      };
      const needsOfModules = (ends: string[]): string[] =>
        needsOf(
          chunks.filter(({ moduleIds }) => moduleIds.some((id) => ends.some((end) => id.endsWith(end)))),
        );
      const games = arcade.packages.map(({ game, folder }) => ({
        name: game.name,
        files: needsOfModules([findPart(folder, 'view') as string, ROOM_PAGE]),
      }));

      const page = bundle['index.html'];
      if (page?.type !== 'asset') throw new Error('The build has no page.');
      const isNew = (file: string): boolean => !String(page.source).includes(file);
      const common = Object.keys(bundle).filter((file) => games.every(({ files }) => files.includes(file)));
      const fonts = Object.keys(bundle).filter((file) => /-latin-\d.*woff2$/.test(file));
      page.source = String(page.source).replace(
        '</head>',
        `${linksTo([...common, ...fonts].filter(isNew))}</head>`,
      );

      const links = games.map(({ name, files }) => {
        const byLanguage = firstTextsOf(arcade, name).map(([language, modules]) => [
          language,
          linksTo([...new Set([...files, ...needsOfModules(modules)])].filter(isNew)),
        ]);
        return [name, Object.fromEntries(byLanguage)];
      });
      this.emitFile({
        type: 'asset',
        fileName: 'preloads.json',
        source: JSON.stringify(Object.fromEntries(links)),
      });
    },
  };
}
