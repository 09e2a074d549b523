import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Me } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { post } from '../site/api.ts';
import { isolate } from '../site/isolate.ts';
import { codeOf } from '../site/problem.ts';
import { Task } from './task.tsx';

const MERGES: Record<string, boolean> = { merge: true, switch: false };

interface SwitchProps {
  me: Me;
  /** How many runs this device's player has finished. */
  runs: number;
  onSwitch(): void;
}

/** Takes a recovery code. A player with a name or a code of their own is asked what is to become of them. */
export function SwitchPlayer({ me, runs, onSwitch }: SwitchProps): VNode {
  const [question, setQuestion] = useState<'merge-unconfirmed' | 'merge-mixed'>();
  const name = isolate(me.player?.name ?? t('guest'));
  const willBeAsked = Boolean(me.player?.name) || me.hasRecoveryCode || me.banned;

  async function recover(code: string, choice: string): Promise<undefined> {
    try {
      await post('me/recover', { code, merge: me.banned ? false : MERGES[choice] });
      setQuestion(undefined);
      onSwitch();
    } catch (error) {
      const code = codeOf(error as Error);
      if (code !== 'merge-unconfirmed' && code !== 'merge-mixed') throw error;
      setQuestion(code);
    }
  }

  const choices = question && (
    <fieldset class="player-choices">
      <legend>
        <span role="alert">{t('player:recover.question', { name })}</span>
      </legend>
      <button type="submit" class="button primary" value="switch">
        {t('player:recover.switch')}
      </button>
      <p class="muted">
        {t(`player:recover.${me.hasRecoveryCode ? 'switchKeeps' : 'switchLoses'}`, { name })}
      </p>
      {question === 'merge-mixed' ? (
        <p>{t('problems.merge-mixed')}</p>
      ) : (
        <>
          <button type="submit" class="button" value="merge">
            {t('player:recover.merge')}
          </button>
          <p class="muted">{t('player:recover.mergeAbout', { name })}</p>
        </>
      )}
      <button type="button" class="button" onClick={() => setQuestion(undefined)}>
        {t('player:recover.cancel')}
      </button>
    </fieldset>
  );

  return (
    <Task
      name="recover"
      about={t('player:recover.about', { count: willBeAsked ? 0 : runs })}
      run={recover}
      choices={choices}
    >
      <input
        name="typed"
        required
        aria-label={t('player:recover.field')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={() => setQuestion(undefined)}
      />
    </Task>
  );
}
