import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { RunKind } from '../site/urls.ts';

export const titleOf = (game: string): string => t(`${game}:title`);
export const modeNameOf = ({ game, mode }: RunKind): string => t(`${game}:modes.${mode}.name`);
export const aboutMode = ({ game, mode }: RunKind): string => t(`${game}:modes.${mode}.about`);
export const optionNameOf = (game: string, option: string): string => t(`${game}:options.${option}.name`);

export const choiceNameOf = (game: string, option: string, value: string): string =>
  t(`${game}:options.${option}.values.${value}`, { defaultValue: '' });

export const levelNameOf = (game: string, level: string): string =>
  t(`${game}:levels.${level}`, { defaultValue: level });

/** The choices that a run was opened with, such as its dictionary. Options that only the server sets have no name. */
export const choiceNamesOf = ({ game, options = {} }: RunKind): string[] =>
  Object.entries(options).flatMap(([option, value]) => choiceNameOf(game, option, value) || []);

export const kindNameOf = (kind: RunKind): string =>
  [titleOf(kind.game), modeNameOf(kind), ...choiceNamesOf(kind)].join(' · ');
