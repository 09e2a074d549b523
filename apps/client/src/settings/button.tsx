import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Settings } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';
import { loadTexts } from '../i18n/texts.ts';
import { describeProblem } from '../site/problem.ts';
import type { SettingsDialog } from './dialog.tsx';
import './button.css';

/** In the corner of a pause. The settings are fetched when it is pressed. */
export function SettingsButton({ client }: { client: GameClient }): VNode {
  const [{ Dialog, error }, setShown] = useState<{ Dialog?: typeof SettingsDialog; error?: Error }>({});
  const open = (): Promise<void> =>
    Promise.all([import('./dialog.tsx'), loadTexts('settings')]).then(
      ([dialog]) => setShown({ Dialog: dialog.SettingsDialog }),
      (failure: Error) => setShown({ error: failure }),
    );
  return (
    <>
      <button type="button" class="button settings-button" aria-label={t('nav.settings')} onClick={open}>
        <Settings size={20} aria-hidden />
        <span>{t('nav.settings')}</span>
      </button>
      {error && <p role="alert">{describeProblem(error)}</p>}
      {Dialog && <Dialog client={client} onClose={() => setShown({})} />}
    </>
  );
}
