import { language } from '@hoofbeat/kit/texts/texts.ts';
import type { Game, Mode } from '@hoofbeat/shared/engine/game.ts';

const modesWhere = (game: Game, fits: (mode: Mode) => boolean): string[] =>
  Object.entries(game.modes).flatMap(([name, mode]) => (fits(mode) ? [name] : []));

/** The modes that need no other person. */
export const instantModes = (game: Game): string[] =>
  modesWhere(game, ({ seats, againstBots }) => seats.max === 1 || againstBots === true);

export const scoredModes = (game: Game): string[] => modesWhere(game, ({ ranking }) => ranking === 'score');

export const rankedModes = (game: Game): string[] => modesWhere(game, ({ ranking }) => ranking !== null);

/** The options that a URL's query chooses, with the game's defaults for the rest. A `language` follows the interface's, if it can. */
export const optionsFrom = (game: Game, query: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(game.options).map(([name, values]) => {
      const isSuggested = name === 'language' && values.includes(language.value);
      return [name, query[name] ?? (isSuggested ? language.value : values[0])];
    }),
  );
