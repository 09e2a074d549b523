import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { normalizePath } from 'vite';
import { bundleGame } from './bundle.ts';
import { requireGame } from './definition.ts';

/** A game's folder, and today's rules in it. */
export interface GamePackage {
  folder: string;
  game: Game;
  /** The bundle that `game` came from. */
  code: string;
}

/** A part is one file, or a folder with an index. */
export const findPart = (folder: string, part: string): string | undefined =>
  ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((ending) => `${folder}/${part}${ending}`).find(existsSync);

export const namesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : [];

/** A version that is frozen while it is still today's is played from its source. */
export const frozenVersionsOf = ({ folder, game }: GamePackage): number[] =>
  namesIn(join(folder, 'frozen'))
    .map(Number)
    .filter((version) => version >= 1 && version < game.rules.version);

export async function loadPackage(path: string): Promise<GamePackage> {
  const folder = normalizePath(realpathSync(path));
  const [file] = ['game', 'view'].map((part) => {
    const found = findPart(folder, part);
    if (!found) throw new Error(`${folder} has no ${part}.ts.`);
    return found;
  });
  const code = await bundleGame(file as string);
  // A data URL can import no file and no package, so this also shows that the bundle stands alone.
  const exported: unknown = await import(`data:text/javascript,${encodeURIComponent(code)}`).then(
    (module) => module.default,
    (error: Error) => {
      throw new Error(`${file} does not load: ${error.message.replace(/data:\S+/g, 'its bundle')}`);
    },
  );
  return { folder, game: requireGame(exported, relative('', file as string)), code };
}
