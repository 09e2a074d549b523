import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { loadTexts } from '../i18n/texts.ts';
import { useLazyDialog } from '../site/lazy-dialog.ts';
import { describeProblem } from '../site/problem.ts';
import './button.css';

/** In the corner of a pause. The settings are fetched when it is pressed. */
export function SettingsButton({ client }: { client: GameClient }): VNode {
  const { dialog, error, open } = useLazyDialog();
  async function load(onClose: () => void): Promise<VNode> {
    const [{ SettingsDialog }] = await Promise.all([import('./dialog.tsx'), loadTexts('settings')]);
    return <SettingsDialog client={client} onClose={onClose} />;
  }
  return (
    <>
      <button
        type="button"
        class="button settings-button"
        aria-label={t('nav.settings')}
        onClick={() => open(load)}
      >
        <Settings size={20} aria-hidden />
        <span>{t('nav.settings')}</span>
      </button>
      {error && <p role="alert">{describeProblem(error)}</p>}
      {dialog}
    </>
  );
}
