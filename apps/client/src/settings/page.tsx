import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { demoSource } from '../board/demo-source.ts';
import { Preview } from '../board/preview.tsx';
import type { GameClient } from '../games/client.ts';
import { titleOf } from '../games/names.ts';
import { gameNames, loadGame } from '../games/registry.ts';
import { loadTexts } from '../i18n/texts.ts';
import { Await, useTitle } from '../site/states.tsx';
import { Tabs } from '../site/tabs.tsx';
import { sitePath, withQuery } from '../site/urls.ts';
import { InstallSettings } from './install.tsx';
import { KeySettings } from './keys.tsx';
import { LookSettings, SoundSettings } from './levels.tsx';
import './settings.css';

/** The games that have actions. One that fails to load is left out, since the other settings do not need it. */
async function load(): Promise<GameClient[]> {
  const [games] = await Promise.all([
    Promise.allSettled(gameNames.map((name) => loadGame(name))),
    loadTexts('settings'),
  ]);
  return games.flatMap((game) => (game.status === 'fulfilled' && game.value.actions ? game.value : []));
}

export default function SettingsPage(): VNode {
  useTitle(t('nav.settings'));
  return (
    <Await of="settings" load={load}>
      {(clients) => <Settings clients={clients} />}
    </Await>
  );
}

function Settings({ clients }: { clients: GameClient[] }): VNode {
  const { query } = useLocation();
  const client = clients.find(({ game }) => game.name === query.game) ?? clients[0];
  return (
    <div class="settings-page">
      <header>
        <h1>{t('nav.settings')}</h1>
        <p class="muted">{t('settings:about')}</p>
      </header>
      <div class="settings">
        <SoundSettings game={client?.game.name} />
        <LookSettings>
          {client && <Preview client={client} of={client.game.name} load={() => demoSource(client)} />}
        </LookSettings>
        <InstallSettings />
      </div>
      <div class="settings">
        {client && (
          <KeySettings key={client.game.name} client={client}>
            {clients.length > 1 && (
              <Tabs
                label={t('nav.games')}
                values={clients.map(({ game }) => game.name)}
                current={client.game.name}
                nameOf={titleOf}
                pathOf={(game) => sitePath(withQuery('settings', { game }))}
              />
            )}
          </KeySettings>
        )}
      </div>
    </div>
  );
}
