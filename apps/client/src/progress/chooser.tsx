import type { ProgressParts } from '@hoofbeat/kit/board/progress-parts.ts';
import { readStored, writeStored } from '@hoofbeat/kit/browser/stored.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Game, Options } from '@hoofbeat/shared/engine/game.ts';
import { findLock, type Progress } from '@hoofbeat/shared/engine/progress.ts';
import { Lock, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { aboutMode, choiceNameOf, choiceNamesOf, modeNameOf, optionNameOf, titleOf } from '../games/names.ts';
import { useTitle } from '../site/states.tsx';
import type { RunKind } from '../site/urls.ts';
import { GoalLine } from './goal.tsx';
import { loadProgressParts } from './parts.ts';
import './chooser.css';

interface ChooserProps {
  game: Game;
  /** With the choices that the address asks for. */
  kind: RunKind;
  options: Options;
  progress: Progress;
  onStart(choices: Record<string, string>): void;
}

export async function loadChooser(props: ChooserProps): Promise<() => VNode> {
  const { Choice } = await loadProgressParts(props.game.name);
  return () => <Chooser key={JSON.stringify(props.kind)} {...props} Choice={Choice} />;
}

function Chooser({ game, kind, options, progress, onStart, Choice }: ChooserProps & ProgressParts): VNode {
  useTitle(titleOf(game.name), modeNameOf(kind));
  const storedAs = `choices.${game.name}.${kind.mode}`;
  const lockOf = (option: string, value: string) => findLock(game.goals ?? {}, progress, option, value);
  const [choices, setChoices] = useState(() => {
    const last = readStored<Record<string, string>>(storedAs);
    return Object.fromEntries(
      Object.entries(options).map(([option, values]) => {
        const isOpen = (value = ''): boolean => values.includes(value) && !lockOf(option, value);
        return [option, [kind.options?.[option], last?.[option]].find(isOpen) ?? values[0]];
      }),
    );
  });
  const startButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => startButton.current?.focus({ preventScroll: true }), []);

  function start(event: Event): void {
    event.preventDefault();
    writeStored(storedAs, choices);
    onStart(choices);
  }

  return (
    <form class="chooser" onSubmit={start}>
      <header>
        <h1>
          {titleOf(game.name)} · {modeNameOf(kind)}
        </h1>
        <p class="muted">{aboutMode(kind)}</p>
      </header>
      {Object.entries(options).map(([option, values]) => (
        <fieldset key={option}>
          <legend>{optionNameOf(game.name, option)}</legend>
          {values.map((value) => {
            const lock = lockOf(option, value);
            return (
              <label key={value} class="card">
                <input
                  type="radio"
                  name={option}
                  value={value}
                  checked={choices[option] === value}
                  disabled={lock !== undefined}
                  onChange={() => setChoices({ ...choices, [option]: value })}
                />
                <b>{choiceNameOf(game.name, option, value)}</b>
                {Choice && <Choice option={option} value={value} progress={progress} />}
                {lock && (
                  <span class="chooser-lock">
                    <Lock size={16} role="img" aria-label={t('progress:locked')} />
                    <GoalLine game={game} id={lock} progress={progress} />
                  </span>
                )}
              </label>
            );
          })}
        </fieldset>
      ))}
      <footer>
        <b>{choiceNamesOf({ ...kind, options: choices }).join(' · ')}</b>
        <button ref={startButton} type="submit" class="button primary">
          <Play size={18} fill="currentColor" aria-hidden />
          {t('play')}
        </button>
      </footer>
    </form>
  );
}
