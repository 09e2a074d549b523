import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { clipNames } from '@hoofbeat/kit/sound/voices.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { X } from 'lucide-preact';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gameNames } from '../../games/registry.ts';
import { ToolButton } from './fields.tsx';
import { SoundPanel } from './sound-panel.tsx';
import './texts.ts';
import './workshop.css';

let host: HTMLElement | undefined;

/** Opens or closes the panel. It lies outside the page's router, so a game plays on beside it. */
export function toggleBank(): void {
  if (host) {
    render(null, host);
    host.remove();
    host = undefined;
  } else {
    // In a plain `div`, the panel's headers would count as the page's banner.
    host = document.body.appendChild(document.createElement('aside'));
    render(<BankPanel />, host);
  }
}

/** The triggers that have the text in them, or in the name of a moment or a clip that they play. */
function search(bank: Bank, text: string): string[] {
  const namesIn = (moment: string): string[] => [
    moment,
    ...(bank.moments[moment] ?? []).flatMap((entry) => clipNames(bank, entry)),
  ];
  return Object.entries(bank.bindings)
    .filter(([trigger, { play = {} }]) =>
      [trigger, ...Object.keys(play).flatMap(namesIn)].some((name) => name.includes(text)),
    )
    .map(([trigger]) => trigger);
}

/** Every sound of any game, beginning with the game on the page. */
function BankPanel(): VNode {
  const [game, setGame] = useState(
    document.querySelector<HTMLElement>('.board')?.dataset.game ?? gameNames[0] ?? '',
  );
  const [filter, setFilter] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    field.current?.focus();
    return () => {
      if (before instanceof HTMLElement) before.focus();
    };
  }, []);
  return (
    <div
      class="workshop workshop-bank"
      role="dialog"
      aria-label={t('workshop:bank')}
      tabIndex={-1}
      onKeyDown={(event) => {
        // No key that is pressed here is the game's.
        event.stopPropagation();
        if (event.code === 'Escape') toggleBank();
      }}
    >
      <header>
        <h2>{t('workshop:bank')}</h2>
        <ToolButton Icon={X} label={t('workshop:close')} onPress={toggleBank} />
      </header>
      <div class="workshop-row">
        <select
          aria-label={t('workshop:game')}
          value={game}
          onChange={({ currentTarget }) => setGame(currentTarget.value)}
        >
          {gameNames.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <input
          ref={field}
          type="search"
          placeholder={t('workshop:filter')}
          aria-label={t('workshop:filter')}
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
      </div>
      <SoundPanel game={game} pick={(bank) => search(bank, filter.trim().toLowerCase())} />
    </div>
  );
}
