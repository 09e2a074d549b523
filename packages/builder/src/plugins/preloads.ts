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

const linksTo = (files: string[]): string =>
  files.map((file) => `<link ${KINDS[extname(file)]} href="./${file}">`).join('');

/**
 * Names files that a browser would find only some round trips later. The page itself names what every game's board
 * needs, since nearly every page shows one. `preloads.json` has each game's own, which the server adds to its play pages.
 * The texts are the English ones, since only the browser knows which language its player has chosen.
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
      const english = textFilesOf(arcade).filter(
        ({ folder, namespace, language }) => language === 'en' && namespace !== `${folder}-progress`,
      );
      const games = arcade.packages.map(({ game, folder }) => {
        const texts = english.filter((file) => ['site', game.name].includes(file.folder));
        const needed = [findPart(folder, 'view'), ...texts.map(({ path }) => path)];
        const roots = chunks.filter(({ moduleIds }) =>
          moduleIds.some((id) => needed.includes(id) || id.endsWith(ROOM_PAGE)),
        );
        return { name: game.name, files: needsOf(roots) };
      });

      const page = bundle['index.html'];
      if (page?.type !== 'asset') throw new Error('The build has no page.');
      const isNew = (file: string): boolean => !String(page.source).includes(file);
      const common = Object.keys(bundle).filter((file) => games.every(({ files }) => files.includes(file)));
      const fonts = Object.keys(bundle).filter((file) => /-latin-\d.*woff2$/.test(file));
      page.source = String(page.source).replace(
        '</head>',
        `${linksTo([...common, ...fonts].filter(isNew))}</head>`,
      );

      const links = games.map(({ name, files }) => [name, linksTo(files.filter(isNew))]);
      this.emitFile({
        type: 'asset',
        fileName: 'preloads.json',
        source: JSON.stringify(Object.fromEntries(links)),
      });
    },
  };
}
