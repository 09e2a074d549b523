import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Moderator } from '@hoofbeat/shared/protocol/moderation.ts';
import { LogOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { gameNames } from '../games/registry.ts';
import { loadTexts } from '../i18n/texts.ts';
import { ConfirmButton } from '../play/confirm-button.tsx';
import { send } from '../site/api.ts';
import { isModerator } from '../site/moderation.tsx';
import { Await, NotFound, useTitle } from '../site/states.tsx';
import { Tabs } from '../site/tabs.tsx';
import { sitePath } from '../site/urls.ts';
import { showFailure } from './actions.ts';
import { Names } from './names.tsx';
import { RecordList } from './record.tsx';
import { Reports } from './reports.tsx';
import { SanctionLists } from './sanctions.tsx';
import { dropSecret, SignIn } from './sign-in.tsx';
import { startTools } from './tools.ts';
import '../site/rows.css';
import './page.css';

const TABS = { reports: Reports, record: RecordList, sanctions: SanctionLists, names: Names };

export default function ModerationPage(): VNode {
  const load = () => Promise.all([startTools(), ...['report', ...gameNames].map(loadTexts)]);
  return (
    <Await of={String(useValue(isModerator))} load={load}>
      {([moderator]) => (moderator ? <Moderation moderator={moderator} /> : <SignIn />)}
    </Await>
  );
}

async function signOut(): Promise<void> {
  await send('DELETE', 'moderation/me');
  isModerator.value = false;
}

function Moderation({ moderator }: { moderator: Moderator }): VNode {
  const { tab = 'reports' } = useRoute().params;
  useTitle(t('moderation:title'));
  useLayoutEffect(dropSecret, []);
  if (!Object.hasOwn(TABS, tab)) return <NotFound />;
  const Tab = TABS[tab as keyof typeof TABS];
  return (
    <div class="moderation">
      <header>
        <div>
          <h1>{t('moderation:title')}</h1>
          <bdi class="muted">{moderator.name}</bdi>
        </div>
        <ConfirmButton
          Icon={LogOut}
          label={t('moderation:signOut.action')}
          question={t('moderation:signOut.question')}
          onConfirm={() => signOut().catch(showFailure)}
        />
      </header>
      <Tabs
        label={t('moderation:title')}
        values={Object.keys(TABS)}
        current={tab}
        nameOf={(name) => t(`moderation:${name}.title`)}
        pathOf={(name) => sitePath(name === 'reports' ? 'moderate' : `moderate/${name}`)}
      />
      <Tab />
    </div>
  );
}
