import { join } from 'node:path';
import { normalizePath } from 'vite';
import type { Arcade } from './arcade.ts';
import { packageRoot } from './folders.ts';
import { namesIn } from './game-package.ts';

/** `locales/pt.json` of a folder is in the namespace FOLDER, and `locales/cards.pt.json` in FOLDER-cards. */
export interface TextFile {
  /** A game's name, or that of one of the site's folders. */
  folder: string;
  owner: 'site' | 'game';
  namespace: string;
  /** What a page asks for to get it: its folder, but a game's progress by its namespace, since a first run needs none of it. */
  group: string;
  language: string;
  path: string;
}

export interface Texts {
  [key: string]: string | Texts;
}

export function textFilesOf({ packages }: Arcade): TextFile[] {
  const site = normalizePath(join(packageRoot, 'apps/client/src'));
  const folders = [
    ...namesIn(site).map((name) => [name, `${site}/${name}/locales`, 'site'] as const),
    ...packages.map(({ game, folder }) => [game.name, `${folder}/locales`, 'game'] as const),
  ];
  return folders.flatMap(([folder, locales, owner]) =>
    namesIn(locales).flatMap((name) => {
      const [, part, language] = /^(?:(\w+)\.)?(\w+)\.json$/.exec(name) ?? [];
      const namespace = part ? `${folder}-${part}` : folder;
      const group = part === 'progress' ? namespace : folder;
      return language ? [{ folder, owner, namespace, group, language, path: `${locales}/${name}` }] : [];
    }),
  );
}

const withoutPlural = (key: string): string => key.replace(/_(zero|one|two|few|many|other)$/, '');

/** Takes from the English whatever a translation lacks. */
export function filledIn(translation: Texts, english: Texts): Texts {
  const translated = new Set(Object.keys(translation).map(withoutPlural));
  const filled = { ...translation };
  for (const [key, text] of Object.entries(english)) {
    const own = translation[key];
    if (typeof text === 'object' && typeof own === 'object') filled[key] = filledIn(own, text);
    // A language with more plural forms than English falls back on the bare key.
    else if (!translated.has(withoutPlural(key))) filled[key.replace(/_other$/, '')] = text;
  }
  return filled;
}
