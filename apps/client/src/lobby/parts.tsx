import { Check, Copy, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';
import { t } from '../i18n/texts.ts';
import { roomPath } from '../site/urls.ts';
import type { Act } from './actions.ts';

export function InviteLink({ id }: { id: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const link = location.origin + roomPath(id);
  const Icon = isCopied ? Check : Copy;

  // A page served over plain HTTP, as on a home network, has no clipboard. The link is then left selected.
  async function copy(): Promise<void> {
    field.current?.select();
    await navigator.clipboard.writeText(link);
    setCopied(true);
  }

  return (
    <div class="lobby-field">
      <label for="invite-link">{t('lobby.link')}</label>
      <input ref={field} id="invite-link" readOnly value={link} onFocus={() => field.current?.select()} />
      <button type="button" class="button" onClick={() => copy().catch(() => {})}>
        <Icon size={18} aria-hidden />
        {t(isCopied ? 'lobby.copied' : window.isSecureContext ? 'lobby.copy' : 'lobby.select')}
      </button>
    </div>
  );
}

export function BotButtons({ client, label, act }: { client: GameClient; label: string; act: Act }): VNode {
  return (
    <fieldset class="lobby-bots">
      <legend>{label}</legend>
      {client.botLevels?.map((level) => (
        <button key={level} type="button" class="button" onClick={() => act(({ addBot }) => addBot(level))}>
          <Plus size={16} aria-hidden />
          {t(`${client.game.name}:levels.${level}`)}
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
    <form class="lobby-field" onSubmit={submit}>
      <label for="player-name">{t('lobby.name')}</label>
      <input ref={field} id="player-name" autocomplete="nickname" enterkeyhint="done" spellcheck={false} />
      <button type="submit" class="button">
        {t('lobby.save')}
      </button>
    </form>
  );
}
