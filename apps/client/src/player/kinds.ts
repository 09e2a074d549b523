import { modeNameOf, titleOf } from '../games/kind-tabs.tsx';
import { t } from '../i18n/texts.ts';
import type { RunKind } from '../site/urls.ts';

/** The game, the mode and each option of a run, by name. */
export function kindNameOf(kind: RunKind): string {
  const choices = Object.entries(kind.options ?? {}).map(([option, value]) =>
    t(`${kind.game}:options.${option}.values.${value}`),
  );
  return [titleOf(kind.game), modeNameOf(kind), ...choices].join(' · ');
}

export const levelNameOf = (game: string, level: string): string =>
  t(`${game}:levels.${level}`, { defaultValue: level });
