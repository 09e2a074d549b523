import { pathToFileURL } from 'node:url';
import { type Bot, type BotSeat, botLevelsOf, type Game } from '@hoofbeat/shared/engine/game.ts';
import type { Host } from '@hoofbeat/shared/engine/host.ts';
import type { Setup } from '@hoofbeat/shared/engine/rules.ts';
import { arcadeFile } from '../built.ts';
import { Refused } from '../refused.ts';
import { requireCoherent } from './definition.ts';

/** One version of a game, with the parts that only the server and its commands have. */
export interface HostedGame extends Host {
  game: Game;
  /** With the default first. */
  botLevels: readonly string[];
  createBot(setup: Setup, seat: BotSeat): Promise<Bot>;
}

export const noBots = ({ name }: Game): Refused => new Refused(400, 'no-bots', `${name} has no bots.`);

/** Today's rules and frozen ones alike are bundles that the build has put there. */
export async function loadHosted(
  name: string,
  version: number,
  adapt = (game: Game): Game => game,
): Promise<HostedGame> {
  const load = async <Part>(file: string): Promise<Part> =>
    (await import(pathToFileURL(arcadeFile('games', name, String(version), file)).href)).default;
  const [game, host] = await Promise.all([load<Game>('game.js'), load<Host>('host.js')]);
  return hostedOf(adapt(game), host);
}

export function hostedOf(game: Game, host: Host = {}): HostedGame {
  requireCoherent(game, host);
  const levels = botLevelsOf({ createBot: host.createBot, ...game });
  return {
    botLevels: [...new Set([game.defaultBotLevel ?? [], levels].flat())],
    async createBot(setup, seat) {
      if (!game.createBot) throw noBots(game);
      return game.createBot(setup, seat);
    },
    ...host,
    // A host that the first release froze has a game of its own.
    game,
  };
}
