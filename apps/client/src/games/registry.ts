import { loadTexts } from '../i18n/texts.ts';
import { Problem } from '../site/problem.ts';
import type { GameClient } from './client.ts';

const folders = import.meta.glob<GameClient>('./*/index.ts', { import: 'default' });

export const gameNames = Object.keys(folders).map((path) => path.slice('./'.length, -'/index.ts'.length));

/** Fetches a game's code and texts, with today's rules or those of the given version. */
export async function loadGame(name: string, version?: number): Promise<GameClient> {
  const load = folders[`./${name}/index.ts`];
  if (!load) throw new Problem('unknown-game');
  const [client] = await Promise.all([load(), loadTexts(name)]);
  if (version === undefined || version === client.game.rules.version) return client;
  const { loadFrozen } = await import('./frozen.ts');
  return { ...client, game: await loadFrozen(client.game, version) };
}
