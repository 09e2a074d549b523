import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Plus, Trash2, Unlink, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { ClipPanel } from './clip-panel.tsx';
import type { Draft } from './draft.ts';
import * as edits from './edits.ts';
import { AddMenu, TextField, ToolButton } from './fields.tsx';
import { Slider } from './slider.tsx';

interface MomentPanelProps {
  draft: Draft;
  moment: string;
  /** The binding under which it is listed. */
  trigger: string;
  /** The id of the list of triggers to choose from. */
  triggerList: string;
  hear(): void;
}

export function MomentPanel({ draft, moment, trigger, triggerList, hear }: MomentPanelProps): VNode {
  const { edit } = draft;
  const bank = draft.bank.value;
  const entries = bank.moments[moment] ?? [];
  const otherTriggers = edits.triggersOf(bank, moment).filter((other) => other !== trigger);

  function entryPanel(entry: string): VNode {
    const remove = (): void => void edit((latest) => edits.removeEntry(latest, moment, entry));
    const members = bank.families[entry];
    if (!members)
      return <ClipPanel key={entry} draft={draft} name={entry} trigger={trigger} remove={remove} />;
    return (
      <div key={entry} class="workshop-family">
        <header>
          <span class="muted">{t('workshop:family', { family: entry })}</span>
          <ToolButton
            Icon={Plus}
            label={t('workshop:addVariant', { name: entry })}
            onPress={() => edit((latest) => edits.addVariant(latest, entry))}
          />
          <ToolButton Icon={X} label={t('workshop:remove', { name: entry })} onPress={remove} />
        </header>
        {members.map((name) => (
          <ClipPanel
            key={name}
            draft={draft}
            name={name}
            trigger={trigger}
            remove={
              members.length > 1 ? () => edit((latest) => edits.removeVariant(latest, entry, name)) : remove
            }
          />
        ))}
      </div>
    );
  }

  return (
    <section class="workshop-moment" aria-label={t('workshop:momentNamed', { moment })}>
      <header>
        <TextField
          label={t('workshop:moment')}
          name={t('workshop:nameOf', { moment })}
          value={moment}
          set={(name) => edit((latest) => edits.renameMoment(latest, moment, name))}
        />
        {otherTriggers.length > 0 && (
          <ToolButton
            Icon={Unlink}
            label={t('workshop:unbind', { moment })}
            onPress={() => edit((latest) => edits.unbind(latest, trigger, moment))}
          />
        )}
        <ToolButton
          Icon={Trash2}
          label={t('workshop:delete', { moment })}
          onPress={() => edit((latest) => edits.deleteMoment(latest, moment))}
        />
      </header>
      <TextField
        label={t('workshop:trigger')}
        name={t('workshop:triggerOf', { moment })}
        value={trigger}
        list={triggerList}
        set={(to) => edit((latest) => edits.changeTrigger(latest, moment, trigger, to))}
      />
      {otherTriggers.length > 0 && (
        <p class="muted">{t('workshop:alsoPlayed', { triggers: otherTriggers.join(', ') })}</p>
      )}
      <Slider
        field="gain"
        name={t('workshop:gain', { moment })}
        value={bank.bindings[trigger]?.play?.[moment] ?? 1}
        set={(gain) => edit((latest) => edits.bind(latest, trigger, moment, gain))}
        hear={hear}
      />
      {entries.map(entryPanel)}
      <div class="workshop-row">
        <button
          type="button"
          class="button"
          onClick={() => edit((latest) => edits.addNewClip(latest, moment))}
        >
          {t('workshop:newClip')}
        </button>
        <AddMenu
          label={t('workshop:borrowClip')}
          names={Object.keys({ ...bank.clips, ...bank.families }).filter((name) => !entries.includes(name))}
          add={(entry) => edit((latest) => edits.addEntry(latest, moment, entry))}
        />
      </div>
    </section>
  );
}
