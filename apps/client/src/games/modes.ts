import { language } from '@hoofbeat/kit/texts/texts.ts';
import type { Game, Mode } from '@hoofbeat/shared/engine/game.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { defaultsOf, optionsOf } from '@hoofbeat/shared/engine/options.ts';

const modesWhere = (game: Game, fits: (mode: Mode) => boolean): string[] =>
  Object.entries(game.modes).flatMap(([name, mode]) => (fits(mode) ? [name] : []));

/** The modes that need no other person. */
export const instantModes = (game: Game): string[] =>
  modesWhere(game, ({ seats, againstBots }) => seats.max === 1 || againstBots === true);

export const scoredModes = (game: Game): string[] => modesWhere(game, ({ ranking }) => ranking === 'score');

export const rankedModes = (game: Game): string[] => modesWhere(game, ({ ranking }) => ranking !== null);

/**
 * The options that a URL's query chooses. The game's own get their defaults, where a `language` follows the
 * interface's if it can. A mode's own stay unchosen.
 */
export function optionsFrom(game: Game, query: Record<string, string>, mode = ''): Record<string, string> {
  const defaults = defaultsOf(game.options);
  if (game.options.language?.includes(language.value)) defaults.language = language.value;
  const options = optionsOf(game, mode);
  const chosen = Object.entries(query).filter(([name]) => Object.hasOwn(options, name));
  return { ...defaults, ...Object.fromEntries(chosen) };
}

export const measureFor = ({ modes }: Game, { mode }: { mode: string }): Measure => modes[mode] ?? {};
