import { findMode, type Game, type Options } from './game.ts';

/** All that a room of this mode may choose. */
export const optionsOf = (game: Game, mode: string): Options => ({
  ...game.options,
  ...findMode(game, mode)?.options,
});

export const defaultsOf = (options: Options): Record<string, string> =>
  Object.fromEntries(Object.entries(options).map(([name, [first]]) => [name, first]));

/** Of options or of choices, those that have a leaderboard for each value. */
export function splittingBoards<Value>(
  game: Game,
  mode: string,
  options: Record<string, Value>,
): Record<string, Value> {
  const shared = findMode(game, mode)?.sharesBoard ?? [];
  return Object.fromEntries(Object.entries(options).filter(([name]) => !shared.includes(name)));
}
