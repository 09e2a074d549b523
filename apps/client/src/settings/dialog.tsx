import { t } from '@hoofbeat/kit/texts/texts.ts';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';
import { KeySettings } from './keys.tsx';
import { LookSettings, SoundSettings } from './levels.tsx';
import './settings.css';

/** The settings over a paused run, which stays as it is. */
export function SettingsDialog({ client, onClose }: { client: GameClient; onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="settings settings-dialog" aria-label={t('nav.settings')} onClose={onClose}>
      <form method="dialog">
        <h2>{t('nav.settings')}</h2>
        <button
          type="submit"
          class="button icon"
          aria-label={t('settings:close')}
          title={t('settings:close')}
        >
          <X size={20} aria-hidden />
        </button>
      </form>
      <SoundSettings game={client.game.name} />
      <LookSettings />
      {client.actions && <KeySettings client={client} />}
    </dialog>
  );
}
