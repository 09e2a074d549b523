import { fromFrozen } from '@hoofbeat/shared/engine/frozen.ts';
import { findMode, type Game, type Mode, type Options } from '@hoofbeat/shared/engine/game.ts';
import { optionsOf } from '@hoofbeat/shared/engine/options.ts';
import { Refused } from '../refused.ts';
import { type HostedGame, loadHosted, noBots } from './hosted.ts';
import { hostedGames, manifest } from './registry.ts';

// Each of these takes a name from outside, and refuses it with the names that would do.

const unknown = (status: number, what: string, name: string, choices: readonly string[]): Refused =>
  new Refused(
    status,
    `unknown-${what}`,
    `There is no ${what} "${name}". Choose from: ${choices.join(', ') || 'none'}.`,
  );

export function gameNamed(name: string): HostedGame {
  const hosted = hostedGames.find(({ game }) => game.name === name);
  if (hosted) return hosted;
  throw unknown(
    404,
    'game',
    name,
    hostedGames.map(({ game }) => game.name),
  );
}

export function modeNamed(game: Game, name: string): Mode {
  const mode = findMode(game, name);
  if (mode) return mode;
  throw unknown(404, 'mode', name, Object.keys(game.modes));
}

export function levelNamed({ game, botLevels }: HostedGame, name = botLevels[0]): string {
  if (name === undefined || botLevels.length === 0) throw noBots(game);
  if (botLevels.includes(name)) return name;
  throw unknown(400, 'level', name, botLevels);
}

/** Every option of a mode, with its default where none was chosen. */
export const optionsFrom = (
  game: Game,
  mode: string,
  chosen?: Record<string, string>,
): Record<string, string> => choicesFrom(optionsOf(game, mode), chosen);

export function choicesFrom(options: Options, chosen: Record<string, string> = {}): Record<string, string> {
  const stranger = Object.keys(chosen).find((name) => !Object.hasOwn(options, name));
  if (stranger !== undefined) throw unknown(400, 'option', stranger, Object.keys(options));
  return Object.fromEntries(
    Object.entries(options).map(([name, choices]) => {
      const choice = chosen[name] ?? choices[0];
      if (!choices.includes(choice)) throw unknown(400, name, choice, choices);
      return [name, choice];
    }),
  );
}

/** The game under the rules that a stored run was played by. */
export const gameAtVersion = async (name: string, version: number): Promise<Game> =>
  (await hostedAtVersion(name, version)).game;

const frozen = new Map<string, Promise<HostedGame>>();

/** The same with the bots and the check of that time, for a run that a deploy has overtaken. */
export async function hostedAtVersion(name: string, version: number): Promise<HostedGame> {
  const today = gameNamed(name);
  const newest = today.game.rules.version;
  if (version === newest) return today;
  if (!manifest.games[name]?.frozen.includes(version))
    throw new Refused(
      422,
      'unknown-version',
      `This release does not have version ${version} of the rules of ${name}. Its newest is ${newest}.`,
    );
  const key = `${name}/${version}`;
  const loading = frozen.get(key) ?? loadHosted(name, version, fromFrozen);
  frozen.set(key, loading);
  return loading;
}
