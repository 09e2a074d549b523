import type { Profile, RecoveryCode } from '@hoofbeat/shared/protocol/api.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/texts.ts';
import { post, send } from '../site/api.ts';
import { describeProblem } from '../site/problem.ts';

interface AccountProps {
  /** A visitor who has not played yet has none, and can only enter a code. */
  profile: Profile | undefined;
  onChange(): void;
}

/** What players can do with their own data. */
export function Account({ profile, onChange }: AccountProps): VNode {
  async function rename(name: string): Promise<string> {
    await send('PATCH', 'me', { name });
    onChange();
    return t('player:rename.done');
  }

  async function makeCode(): Promise<VNode> {
    const { code } = await post<RecoveryCode>('me/recovery-code');
    return (
      <>
        <code>{code}</code> {t('player:code.done')}
      </>
    );
  }

  async function recover(code: string): Promise<string> {
    await post('me/recover', { code });
    onChange();
    return t('player:recover.done');
  }

  async function erase(): Promise<string> {
    await send('DELETE', 'me');
    onChange();
    return t('player:erase.done');
  }

  return (
    <section class="player-account" aria-label={t('player:account')}>
      <h2 class={profile ? undefined : 'visually-hidden'}>{t('player:account')}</h2>
      {profile && (
        <>
          <Task name="rename" run={rename}>
            <input
              name="typed"
              defaultValue={profile.name ?? ''}
              aria-label={t('player:rename.field')}
              autocomplete="nickname"
              spellcheck={false}
            />
          </Task>
          <Task name="code" run={makeCode} />
        </>
      )}
      <Task name="recover" run={recover} count={profile?.totalRuns}>
        <input
          name="typed"
          required
          aria-label={t('player:recover.field')}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
        />
      </Task>
      {profile && (
        <Task name="erase" run={erase}>
          <label>
            <input type="checkbox" required /> {t('player:erase.field')}
          </label>
        </Task>
      )}
    </section>
  );
}

interface TaskProps {
  name: string;
  /** Takes the form's field named `typed`, and gives what to say once it is done. */
  run(typed: string): Promise<ComponentChildren>;
  count?: number;
  children?: ComponentChildren;
}

function Task({ name, run, count = 0, children }: TaskProps): VNode {
  const [state, setState] = useState<{ isBusy?: true; done?: ComponentChildren; error?: Error }>({});

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement).get('typed');
    setState({ isBusy: true });
    try {
      setState({ done: await run(String(typed)) });
    } catch (error) {
      setState({ error: error as Error });
    }
  }

  return (
    <form class="card" data-task={name} onSubmit={submit}>
      <h3>{t(`player:${name}.title`)}</h3>
      <p class="muted">{t(`player:${name}.about`, { count })}</p>
      <div>
        {children}
        <button type="submit" class="button" disabled={state.isBusy}>
          {t(`player:${name}.action`)}
        </button>
      </div>
      <p role="status">{state.done}</p>
      {state.error && <p role="alert">{describeProblem(state.error)}</p>}
    </form>
  );
}
