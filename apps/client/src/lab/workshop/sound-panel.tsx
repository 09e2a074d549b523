import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import type { SoundCue } from '@hoofbeat/kit/sound/voices.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Await } from '../../site/states.tsx';
import { BindingPanel } from './binding-panel.tsx';
import { type Draft, loadDraft } from './draft.ts';
import { createMoment } from './edits.ts';
import { tidy } from './fields.tsx';
import { attempt, problem } from './requests.ts';
import { suggestTriggers } from './triggers.ts';

interface SoundPanelProps {
  game: string;
  /** The triggers of the bindings to show. */
  pick(bank: Bank): string[];
  /** The item whose own bindings start open, and the cues of its scene. */
  item?: string;
  cues?: SoundCue[];
}

export function SoundPanel(props: SoundPanelProps): ComponentChildren {
  return (
    <Await of={props.game} load={() => loadDraft(props.game)}>
      {(draft) => <Bindings key={`${draft.game} ${props.item}`} draft={draft} {...props} />}
    </Await>
  );
}

function Bindings({ draft, pick, item, cues = [] }: SoundPanelProps & { draft: Draft }): VNode {
  const [bank, unsaved, failure] = [useValue(draft.bank), useValue(draft.unsaved), useValue(problem)];
  const editedNow = Object.keys(unsaved?.bindings ?? {});
  // A moment that is given another trigger stays in sight, also once it is saved.
  const [edited] = useState(() => new Set<string>());
  for (const trigger of editedNow) edited.add(trigger);
  const picked = pick(bank);
  const shown = [
    ...new Set([...[...edited].filter((trigger) => !picked.includes(trigger)), ...picked]),
  ].filter((trigger) => trigger in bank.bindings);
  const triggerList = `workshop-triggers-${item ?? 'bank'}`;
  return (
    <>
      <div class="workshop-save">
        <button type="button" class="button primary" disabled={!unsaved} onClick={() => attempt(draft.save)}>
          {t('workshop:save')}
        </button>
        <button type="button" class="button" disabled={!unsaved} onClick={() => attempt(draft.revert)}>
          {t('workshop:revert')}
        </button>
        <span class="muted" role="status">
          {t(unsaved ? 'workshop:unsaved' : 'workshop:saved')}
        </span>
        <p role="alert">{failure}</p>
      </div>
      <NewMoment draft={draft} triggerList={triggerList} />
      <div class="workshop-bindings">
        {shown.map((trigger) => (
          <BindingPanel
            key={trigger}
            {...{ draft, trigger, triggerList, item }}
            isEdited={editedNow.includes(trigger)}
          />
        ))}
        {shown.length === 0 && <p class="muted">{t('workshop:nothing')}</p>}
      </div>
      <datalist id={triggerList}>
        {[...new Set([...suggestTriggers(cues), ...Object.keys(bank.bindings)])].map((trigger) => (
          <option key={trigger} value={trigger} />
        ))}
      </datalist>
    </>
  );
}

function NewMoment({ draft, triggerList }: { draft: Draft; triggerList: string }): VNode {
  function create(form: HTMLFormElement): void {
    const typed = (field: string): string => tidy(String(new FormData(form).get(field)));
    if (draft.edit((bank) => createMoment(bank, typed('moment'), typed('trigger')))) form.reset();
  }
  return (
    <form
      class="workshop-row"
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        create(event.currentTarget);
      }}
    >
      <input
        type="text"
        name="moment"
        required
        placeholder={t('workshop:newMoment')}
        aria-label={t('workshop:newMoment')}
      />
      <input
        type="text"
        name="trigger"
        required
        list={triggerList}
        placeholder={t('workshop:newTrigger')}
        aria-label={t('workshop:newTrigger')}
      />
      <button type="submit" class="button">
        {t('workshop:create')}
      </button>
    </form>
  );
}
