import type { Game, Mode } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import { language, t } from '../i18n/texts.ts';
import { Tabs } from '../site/tabs.tsx';
import type { RunKind } from '../site/urls.ts';

export const titleOf = (game: string): string => t(`${game}:title`);
export const modeNameOf = ({ game, mode }: RunKind): string => t(`${game}:modes.${mode}.name`);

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

interface KindTabsProps {
  game: Game;
  modes: string[];
  current: RunKind;
  pathOf(kind: RunKind): string;
}

/** Links to a game's other modes and options. */
export function KindTabs({ game, modes, current, pathOf }: KindTabsProps): VNode {
  return (
    <>
      <Tabs
        label={t('modes')}
        values={modes}
        current={current.mode}
        nameOf={(mode) => modeNameOf({ game: game.name, mode })}
        pathOf={(mode) => pathOf({ ...current, mode, day: null })}
      />
      {Object.entries(game.options).map(([option, values]) => (
        <Tabs
          key={option}
          label={t(`${game.name}:options.${option}.name`)}
          values={values}
          current={current.options?.[option]}
          nameOf={(value) => t(`${game.name}:options.${option}.values.${value}`)}
          pathOf={(value) => pathOf({ ...current, options: { ...current.options, [option]: value } })}
        />
      ))}
    </>
  );
}
