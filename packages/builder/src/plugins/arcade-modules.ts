import { existsSync, readFileSync } from 'node:fs';
import { basename, relative } from 'node:path';
import escapeHtml from 'escape-html';
import { normalizePath, type Plugin } from 'vite';
import type { Arcade } from '../arcade.ts';
import { styleOf } from '../colours.ts';
import { findPart, frozenVersionsOf, type GamePackage, namesIn } from '../game-package.ts';
import { filledIn, type TextFile, textFilesOf } from '../text-files.ts';

const PREFIX = 'virtual:arcade';

type Files = (readonly [key: string, path: string | undefined])[];

const quoted = JSON.stringify;

const lazyMapOf = (files: Files): string =>
  `export default new Map([${files.flatMap(([key, path]) => (path ? `[${quoted(key)}, () => import(${quoted(path)})]` : []))}]);`;

/** `apps/client/src/arcade.d.ts` describes them. */
function modulesOf(arcade: Arcade): Record<string, () => string> {
  const { name, logo, colours, packages } = arcade;
  const fromEach = (find: (game: GamePackage) => Files): string => lazyMapOf(packages.flatMap(find));
  const part = (file: string) => (): string =>
    fromEach(({ game, folder }) => [[game.name, findPart(folder, file)]]);
  const texts = (isWanted: (file: TextFile) => boolean) => (): string =>
    lazyMapOf(
      textFilesOf(arcade)
        .filter(isWanted)
        .map(({ group, namespace, owner, language, path }) => [
          `${group}/${namespace}/${owner}/${language}`,
          path,
        ]),
    );

  return {
    '': () => `
      export { default as logo } from ${quoted(normalizePath(logo))};
      export const name = ${quoted(name)};
      export const hasLab = ${packages.some(({ folder }) => findPart(folder, 'lab'))};`,
    '/colours.css': () => styleOf(colours),
    '/view': part('view'),
    '/replay': part('replay'),
    '/progress': part('progress'),
    '/lab': part('lab'),
    '/music': part('music'),
    '/sounds': () =>
      fromEach(({ game, folder }) => [[game.name, [`${folder}/sounds.json`].find(existsSync)]]),
    '/frozen': () =>
      fromEach((each) =>
        frozenVersionsOf(each).map((old) => [
          `${each.game.name}/${old}`,
          `${each.folder}/frozen/${old}/game.js`,
        ]),
      ),
    '/adapters': () =>
      fromEach(({ game, folder }) =>
        namesIn(`${folder}/adapters`)
          .filter((file) => /^\d+\.ts$/.test(file))
          .map((file) => [`${game.name}/${basename(file, '.ts')}`, `${folder}/adapters/${file}`]),
      ),
    '/english': texts(({ language }) => language === 'en'),
    '/translations': texts(({ language }) => language !== 'en'),
  };
}

/** It differs whenever the site would be given other files, another name or other colours. */
export const describeArcade = (arcade: Arcade): string =>
  Object.values(modulesOf(arcade))
    .map((write) => write())
    .join('\n');

/** Gives the site its games, name, logo and colours. */
export function arcadeModules(arcade: Arcade): Plugin {
  const { name, logo, colours } = arcade;
  const modules = modulesOf(arcade);
  let root = '';
  return {
    name: 'arcade-modules',
    enforce: 'pre',
    configResolved(config) {
      root = config.command === 'build' ? config.root : '';
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith(`\0${PREFIX}`) ? modules[id.slice(PREFIX.length + 1)]?.() : undefined),
    transform(code, id) {
      const english = id.replace(/(\/locales\/(?:\w+\.)?)\w+\.json$/, '$1en.json');
      if (english === id || !existsSync(english)) return undefined;
      this.addWatchFile(english);
      return quoted(filledIn(JSON.parse(code), JSON.parse(readFileSync(english, 'utf8'))));
    },
    transformIndexHtml: {
      order: 'pre',
      handler(html) {
        const icon = root ? `./${normalizePath(relative(root, logo))}` : `/@fs/${normalizePath(logo)}`;
        const values: Record<string, string> = { name, logo: icon, background: colours.background };
        return html.replace(/\{\{(\w+)\}\}/g, (_, key: string) => escapeHtml(values[key]));
      },
    },
  };
}
