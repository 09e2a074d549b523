import type { Game } from '@hoofbeat/shared/engine/game.ts';
import {
  defaultsOf,
  optionsOf,
  splittingBoards,
  withoutRematchOptions,
} from '@hoofbeat/shared/engine/options.ts';
import { choicesFrom, gameAtVersion } from './find.ts';

/**
 * By version of the rules, the choices that name a mode's board. Each version takes the options that it has, so one
 * address leads to all of a board's versions. What neither today's rules nor the version asked for have is refused.
 */
export async function boardOptionsByVersion(
  today: Game,
  mode: string,
  asked: number,
  chosen: Record<string, string>,
): Promise<Record<number, Record<string, string>>> {
  const versions = Array.from({ length: today.rules.version }, (_, index) => index + 1);
  const games = await Promise.all(
    versions.map((version) => gameAtVersion(today.name, version).catch(() => today)),
  );
  const then = games[asked - 1] ?? today;
  choicesFrom({ ...optionsOf(today, mode), ...optionsOf(then, mode) }, withoutRematchOptions(then, chosen));
  return Object.fromEntries(
    games.map((game, index) => {
      const defaults = Object.entries(defaultsOf(splittingBoards(game, mode, optionsOf(game, mode))));
      return [index + 1, Object.fromEntries(defaults.map(([name, first]) => [name, chosen[name] ?? first]))];
    }),
  );
}
