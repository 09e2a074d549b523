import { t } from '@hoofbeat/kit/texts/texts.ts';
import { botLevelsOf } from '@hoofbeat/shared/engine/game.ts';
import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';
import { levelNameOf } from '../games/names.ts';
import { NameInput } from '../site/name-input.tsx';
import type { Act } from './actions.ts';
import '../site/field.css';

export function BotButtons({
  client,
  label,
  act,
}: {
  client: GameClient;
  label: string;
  act: Act;
}): VNode | null {
  const levels = botLevelsOf(client.game);
  if (levels.length === 0) return null;
  return (
    <fieldset class="lobby-bots">
      <legend>{label}</legend>
      {levels.map((level) => (
        <button key={level} type="button" class="button" onClick={() => act(({ addBot }) => addBot(level))}>
          <Plus size={16} aria-hidden />
          {levelNameOf(client.game.name, level)}
        </button>
      ))}
    </fieldset>
  );
}

export function NameField({ act }: { act: Act }): VNode {
  const field = useRef<HTMLInputElement>(null);
  function submit(event: Event): void {
    event.preventDefault();
    act(({ rename }) => rename(field.current?.value ?? ''));
  }
  return (
    <form class="field" onSubmit={submit}>
      <label for="player-name">{t('lobby.name')}</label>
      <NameInput ref={field} id="player-name" enterkeyhint="done" />
      <button type="submit" class="button">
        {t('lobby.save')}
      </button>
    </form>
  );
}
