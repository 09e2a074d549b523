import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Game, Options } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import { Tabs } from '../site/tabs.tsx';
import type { RunKind } from '../site/urls.ts';
import { optionsFrom } from './modes.ts';
import { choiceNameOf, modeNameOf, optionNameOf } from './names.ts';

interface KindTabsProps {
  game: Game;
  modes: string[];
  /** By default the game's own. */
  options?: Options;
  current: RunKind;
  pathOf(kind: RunKind): string;
}

/** Links to a game's other modes and options. */
export function KindTabs({ game, modes, options = game.options, current, pathOf }: KindTabsProps): VNode {
  return (
    <>
      <Tabs
        label={t('modes')}
        values={modes}
        current={current.mode}
        nameOf={(mode) => modeNameOf({ game: game.name, mode })}
        pathOf={(mode) =>
          pathOf({ ...current, mode, options: optionsFrom(game, current.options ?? {}, mode), day: null })
        }
      />
      {Object.entries(options).map(([option, values]) => (
        <Tabs
          key={option}
          label={optionNameOf(game.name, option)}
          values={values}
          current={current.options?.[option] ?? values[0]}
          nameOf={(value) => choiceNameOf(game.name, option, value)}
          pathOf={(value) => pathOf({ ...current, options: { ...current.options, [option]: value } })}
        />
      ))}
    </>
  );
}
