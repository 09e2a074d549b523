import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { speak } from '@hoofbeat/kit/sound/speaker.ts';
import { clipNames, voicesOf } from '@hoofbeat/kit/sound/voices.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Await } from '../../site/states.tsx';
import { ClipPanel } from './clip-panel.tsx';
import { type Draft, loadDraft } from './draft.ts';
import { attempt, problem } from './requests.ts';
import { HearButton, Slider } from './slider.tsx';

interface SoundPanelProps {
  game: string;
  /** The keys of the bindings to show. */
  pick(bank: Bank): string[];
  /** The item whose own bindings start open. */
  item?: string;
}

export function SoundPanel(props: SoundPanelProps): ComponentChildren {
  return (
    <Await of={props.game} load={() => loadDraft(props.game)}>
      {(draft) => <Bindings draft={draft} {...props} />}
    </Await>
  );
}

function Bindings({ draft, pick, item }: SoundPanelProps & { draft: Draft }): VNode {
  const unsaved = useValue(draft.unsaved) !== undefined;
  const [bank, failure] = [useValue(draft.bank), useValue(problem)];
  return (
    <>
      <div class="workshop-save">
        <button type="button" class="button primary" disabled={!unsaved} onClick={() => attempt(draft.save)}>
          {t('workshop:save')}
        </button>
        <button type="button" class="button" disabled={!unsaved} onClick={draft.revert}>
          {t('workshop:revert')}
        </button>
        <span class="muted" role="status">
          {t(unsaved ? 'workshop:unsaved' : 'workshop:saved')}
        </span>
        <p role="alert">{failure}</p>
      </div>
      <div class="workshop-bindings">
        {pick(bank).map((key) => (
          <BindingPanel key={`${draft.game} ${item} ${key}`} draft={draft} bindingKey={key} item={item} />
        ))}
      </div>
    </>
  );
}

function BindingPanel({
  draft,
  bindingKey,
  item,
}: {
  draft: Draft;
  bindingKey: string;
  item?: string;
}): VNode {
  const isOwn = bindingKey.endsWith(`=${item}`);
  // A whole bank has thousands of sliders, so only those of open bindings are made.
  const [open, setOpen] = useState(isOwn);
  const bank = draft.bank.value;
  const { play = {} } = bank.bindings[bindingKey] ?? {};
  const setGain = (moment: string, gain: number): void =>
    draft.change({ bindings: { [bindingKey]: { play: { [moment]: gain } } } });

  function hear(): void {
    const latest = draft.bank.value;
    voicesOf(latest, latest.bindings[bindingKey] ?? {}, Math.random).forEach(speak);
  }

  const momentPanel = ([moment, gain]: [string, number]): VNode => (
    <div key={moment}>
      <Slider
        field="gain"
        label={t('workshop:gain', { moment })}
        value={gain}
        set={(value) => setGain(moment, value)}
        hear={hear}
      />
      {bank.moments[moment]?.flatMap((entry) =>
        clipNames(bank, entry).map((name) => (
          <ClipPanel
            key={name}
            draft={draft}
            name={name}
            bindingKey={bindingKey}
            family={name === entry ? undefined : entry}
          />
        )),
      )}
    </div>
  );

  return (
    <div class="workshop-binding">
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <code>{bindingKey}</code>
        </summary>
        {item && !isOwn && <p class="workshop-origin">{t('workshop:shared')}</p>}
        {open && Object.entries(play).map(momentPanel)}
        {open && (
          <select
            aria-label={t('workshop:borrow')}
            value=""
            onChange={({ currentTarget }) => setGain(currentTarget.value, 1)}
          >
            <option value="">{t('workshop:borrow')}</option>
            {Object.keys(bank.moments)
              .filter((moment) => !(moment in play))
              .map((moment) => (
                <option key={moment}>{moment}</option>
              ))}
          </select>
        )}
      </details>
      <HearButton name={bindingKey} hear={hear} />
    </div>
  );
}
