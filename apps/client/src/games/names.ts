import { gameText, t } from '@hoofbeat/kit/texts/texts.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { plainName } from '@hoofbeat/shared/helpers/plain-name.ts';
import type { RunKind } from '../site/urls.ts';

// A game need have no texts at all. A name falls back on its id, and a sentence is left out.

/** Empty if the game does not have it. */
export const textOf = (game: string, key: string): string => gameText(`${game}:${key}`, { defaultValue: '' });

export const titleOf = (game: string): string => textOf(game, 'title') || plainName(game);
export const modeNameOf = ({ game, mode }: RunKind): string =>
  textOf(game, `modes.${mode}.name`) || plainName(mode);
export const aboutMode = ({ game, mode }: RunKind): string => textOf(game, `modes.${mode}.about`);
export const levelNameOf = (game: string, level: string): string =>
  textOf(game, `levels.${level}`) || plainName(level);

export const scoreNameOf = (game: string, { scoreIsTime }: Measure): string =>
  textOf(game, 'scoreName') || t(scoreIsTime ? 'leaderboard.time' : 'leaderboard.score');

export const endingNameOf = (game: string, ending: string): string =>
  textOf(game, `endings.${ending}`) ||
  (ending === 'resigned' ? t('endings.resigned.alone') : plainName(ending));

export const optionNameOf = (game: string, option: string): string =>
  textOf(game, `options.${option}.name`) || plainName(option);

export const choiceNameOf = (game: string, option: string, value: string): string =>
  textOf(game, `options.${option}.values.${value}`) || plainName(value);

/** The choices that a run was opened with, such as its dictionary. Those with no text, such as the server's own, are left out. */
export const choiceNamesOf = ({ game, options = {} }: RunKind): string[] =>
  Object.entries(options).flatMap(
    ([option, value]) => textOf(game, `options.${option}.values.${value}`) || [],
  );

export const kindNameOf = (kind: RunKind): string =>
  [titleOf(kind.game), modeNameOf(kind), ...choiceNamesOf(kind)].join(' · ');
