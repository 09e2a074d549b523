import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Me, RecoveryCode } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { post, send } from '../site/api.ts';
import { NameInput } from '../site/name-input.tsx';
import { SwitchPlayer } from './switch-player.tsx';
import { Task } from './task.tsx';
import './account.css';

export type Change = 'rename' | 'recover' | 'signOut' | 'erase';

interface AccountProps {
  /** A visitor who has not played yet has no player, and can only enter a code. */
  me: Me;
  runs: number;
  onChange(change: Change): void;
}

/** What players can do with their own data. Give it the player as its key, so that no other sees their code. */
export function Account({ me, runs, onChange }: AccountProps): VNode {
  const { player, banned } = me;
  const [hasNewCode, setHasNewCode] = useState(false);
  const hasRecoveryCode = me.hasRecoveryCode || hasNewCode;

  async function rename(name: string): Promise<string> {
    await send('PATCH', 'me', { name });
    onChange('rename');
    return t('player:rename.done');
  }

  async function makeCode(): Promise<VNode> {
    const { code } = await post<RecoveryCode>('me/recovery-code');
    setHasNewCode(true);
    return (
      <>
        <code translate={false}>{code}</code> {t('player:code.done')}
      </>
    );
  }

  async function leave(change: Change, method: string, route: string): Promise<undefined> {
    await send(method, route);
    onChange(change);
  }

  return (
    <section class="player-account" aria-label={t('player:account')}>
      <h2 class={player ? undefined : 'visually-hidden'}>{t('player:account')}</h2>
      {player && !banned && (
        <>
          <Task name="rename" run={rename}>
            <NameInput name="typed" defaultValue={player.name ?? ''} aria-label={t('player:rename.field')} />
          </Task>
          <Task name="code" run={makeCode} />
        </>
      )}
      <SwitchPlayer me={{ ...me, hasRecoveryCode }} runs={runs} onSwitch={() => onChange('recover')} />
      {player && (
        <>
          <Task
            name="signOut"
            about={t(`player:signOut.${hasRecoveryCode ? 'about' : 'noCode'}`)}
            run={() => leave('signOut', 'POST', 'me/sign-out')}
          >
            {!hasRecoveryCode && <Consent text={t('player:signOut.field')} />}
          </Task>
          <Task name="erase" run={() => leave('erase', 'DELETE', 'me')}>
            <Consent text={t('player:erase.field')} />
          </Task>
        </>
      )}
    </section>
  );
}

const Consent = ({ text }: { text: string }): VNode => (
  <label>
    <input type="checkbox" required /> {text}
  </label>
);
