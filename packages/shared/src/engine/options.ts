import { findMode, type Game, type Options } from './game.ts';

/** All that a room of this mode may choose. */
export const optionsOf = (game: Game, mode: string): Options => ({
  ...game.options,
  ...findMode(game, mode)?.options,
});

export const defaultsOf = (options: Options): Record<string, string> =>
  Object.fromEntries(Object.entries(options).map(([name, [first]]) => [name, first]));

/** Of a run's options, those that a player can choose: not what the host has set for a rematch. */
export function withoutRematchOptions<Value>(
  game: Game,
  options: Record<string, Value>,
): Record<string, Value> {
  return without(Object.keys(game.rematchOptions ?? {}), options);
}

/** Of options or of choices, those that have a leaderboard for each value. */
export function splittingBoards<Value>(
  game: Game,
  mode: string,
  options: Record<string, Value>,
): Record<string, Value> {
  return without(findMode(game, mode)?.sharesBoard ?? [], withoutRematchOptions(game, options));
}

function without<Value>(names: readonly string[], options: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));
}
