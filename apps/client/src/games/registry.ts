import { loadTexts } from '../i18n/texts.ts';
import { Problem } from '../site/problem.ts';
import type { GameClient } from './client.ts';

const folders = import.meta.glob<GameClient>('./*/index.ts', { import: 'default' });

export const gameNames = Object.keys(folders).map((path) => path.slice('./'.length, -'/index.ts'.length));

/** Fetches a game's code and texts. */
export async function loadGame(name: string): Promise<GameClient> {
  const load = folders[`./${name}/index.ts`];
  if (!load) throw new Problem('unknown-game');
  const [client] = await Promise.all([load(), loadTexts(name)]);
  return client;
}
