import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { normalizePath } from 'vite';
import { bundleGame } from './bundle.ts';

/** A game's folder, and today's rules in it. */
export interface GamePackage {
  folder: string;
  game: Game;
  /** The bundle that `game` came from. */
  code: string;
}

/** The site's own folders of texts. */
const TAKEN_NAMES = ['site', 'lab', 'player', 'progress', 'replay', 'workshop'];

/** A part is one file, or a folder with an index. */
export const findPart = (folder: string, part: string): string | undefined =>
  ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((ending) => `${folder}/${part}${ending}`).find(existsSync);

export const namesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : [];

/** A version that is frozen while it is still today's is played from its source. */
export const frozenVersionsOf = ({ folder, game }: GamePackage): number[] =>
  namesIn(join(folder, 'frozen'))
    .map(Number)
    .filter((version) => version < game.rules.version);

export async function loadPackage(path: string): Promise<GamePackage> {
  const folder = normalizePath(realpathSync(path));
  const [file] = ['game', 'view'].map((part) => {
    const found = findPart(folder, part);
    if (!found) throw new Error(`${folder} has no ${part}.ts.`);
    return found;
  });
  const { code } = await bundleGame(file as string);
  // A data URL can import no file and no package, so this also shows that the bundle stands alone.
  const game: Game = await import(`data:text/javascript,${encodeURIComponent(code)}`).then(
    (module) => module.default,
    (error: Error) => {
      throw new Error(`${file} does not load: ${error.message.replace(/data:\S+/g, 'its bundle')}`);
    },
  );
  if (!/^[a-z][a-z\d-]{0,31}$/.test(game?.name ?? '') || TAKEN_NAMES.includes(game.name))
    throw new Error(
      `${file} must export a game whose name is up to 32 small letters, digits and dashes, and none of ${TAKEN_NAMES.join(', ')}.`,
    );
  return { folder, game, code };
}
