import views from 'virtual:arcade/view';
import { loadTexts } from '../i18n/texts.ts';
import { Problem } from '../site/problem.ts';
import type { GameClient } from './client.ts';

const RESULT_DELAY_MS = 500;

export const gameNames = [...views.keys()];

/** One for each definition, since a board starts again when its client is another. */
const clients = new WeakMap<object, GameClient>();

/** Fetches a game's code and texts, with today's rules or those of the given version. */
export async function loadGame(name: string, version?: number): Promise<GameClient> {
  const load = views.get(name);
  if (!load) throw new Problem('unknown-game');
  const [view] = await Promise.all([load(), loadTexts(name)]);
  const client = clients.get(view.default) ?? { resultDelayMs: () => RESULT_DELAY_MS, ...view.default };
  clients.set(view.default, client);
  if (version === undefined || version === client.game.rules.version) return client;
  const { loadFrozen } = await import('./frozen.ts');
  return { ...client, game: await loadFrozen(client.game, version) };
}
