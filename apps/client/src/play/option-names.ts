import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { t } from '../i18n/texts.ts';
import type { RunKind } from '../site/urls.ts';

/** The choices that a run was opened with, such as its dictionary. */
export const optionNames = (game: Game, { options }: RunKind): string[] =>
  Object.keys(game.options).map((option) => t(`${game.name}:options.${option}.values.${options?.[option]}`));
