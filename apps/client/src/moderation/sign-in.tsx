import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Shield } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { get, post } from '../site/api.ts';
import { isModerator } from '../site/moderation.tsx';
import { codeOf, Problem } from '../site/problem.ts';
import { useTitle } from '../site/states.tsx';
import { describe } from './actions.ts';
import './sign-in.css';

/** A chat may take the full stop after a link for a part of it. */
const secretInAddress = (): string | undefined => /^#([\w-]{1,64})/.exec(location.hash)?.[1];

export const dropSecret = (): void =>
  history.replaceState(history.state, '', location.pathname + location.search);

async function spendLink(secret: string): Promise<void> {
  await post('moderators', { secret });
  await get('moderation/me').catch((error: Error) => {
    throw codeOf(error) === 'not-a-moderator' ? new Problem('no-moderator-cookie') : error;
  });
  isModerator.value = true;
}

/** It takes a press to use a link up, so that an app which opens links to preview or scan them does not. */
export function SignIn(): VNode {
  const [secret, setSecret] = useState(secretInAddress);
  const [state, setState] = useState<{ isBusy?: true; error?: Error }>({});
  useTitle(t('moderation:title'));
  useEffect(() => {
    // A link that is pasted over this page's address loads nothing.
    const read = (): void => {
      setSecret(secretInAddress());
      setState({});
    };
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);

  function signIn(secret: string): void {
    setState({ isBusy: true });
    spendLink(secret).catch((error) => setState({ error }));
  }

  const isSpent = state.error && /^link-|cookie$/.test(codeOf(state.error));
  return (
    <div class="notice moderation-sign-in">
      <Shield size={48} aria-hidden />
      <h1>{t('moderation:title')}</h1>
      {state.error && <p role="alert">{describe(state.error)}</p>}
      {secret && !isSpent ? (
        <>
          <p>{t('moderation:signIn.about')}</p>
          <button type="button" class="button primary" disabled={state.isBusy} onClick={() => signIn(secret)}>
            {t('moderation:signIn.action')}
          </button>
        </>
      ) : (
        <>
          <p>{t('moderation:signIn.how')}</p>
          <code translate={false}>hoofbeat moderate link</code>
        </>
      )}
    </div>
  );
}
