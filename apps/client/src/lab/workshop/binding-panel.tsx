import { speak } from '@hoofbeat/kit/sound/speaker.ts';
import { voicesOf } from '@hoofbeat/kit/sound/voices.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Play, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Draft } from './draft.ts';
import { bind, setStops } from './edits.ts';
import { AddMenu, ToolButton } from './fields.tsx';
import { MomentPanel } from './moment-panel.tsx';

interface BindingPanelProps {
  draft: Draft;
  trigger: string;
  triggerList: string;
  item?: string;
  /** It has unsaved changes, as when a moment has just been given to it. */
  isEdited: boolean;
}

export function BindingPanel({ draft, trigger, triggerList, item, isEdited }: BindingPanelProps): VNode {
  const isOwn = trigger.endsWith(`=${item}`);
  // A whole bank has thousands of sliders, so only those of open bindings are made.
  const [open, setOpen] = useState(isOwn);
  useLayoutEffect(() => setOpen((was) => was || isEdited), [isEdited]);
  const bank = draft.bank.value;
  const { play = {}, stop = [] } = bank.bindings[trigger] ?? {};
  const moments = Object.keys(bank.moments);
  const stopOnly = (names: string[]): void => void draft.edit((latest) => setStops(latest, trigger, names));

  function hear(): void {
    const latest = draft.bank.value;
    voicesOf(latest, latest.bindings[trigger] ?? {}, Math.random).forEach(speak);
  }

  return (
    <div class="workshop-binding">
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <code>{trigger}</code>
        </summary>
        {open && (
          <>
            {item && !isOwn && <p class="workshop-origin">{t('workshop:shared')}</p>}
            {Object.keys(play).map((moment) => (
              <MomentPanel key={moment} {...{ draft, moment, trigger, triggerList, hear }} />
            ))}
            {stop.map((moment) => (
              <header key={`stop ${moment}`}>
                <span>{t('workshop:stops', { moment })}</span>
                <ToolButton
                  Icon={X}
                  label={t('workshop:letPlay', { moment })}
                  onPress={() => stopOnly(stop.filter((other) => other !== moment))}
                />
              </header>
            ))}
            <div class="workshop-row">
              <AddMenu
                label={t('workshop:borrow')}
                names={moments.filter((moment) => !(moment in play))}
                add={(moment) => draft.edit((latest) => bind(latest, trigger, moment))}
              />
              <AddMenu
                label={t('workshop:stop')}
                names={moments.filter((moment) => !stop.includes(moment))}
                add={(moment) => stopOnly([...stop, moment])}
              />
            </div>
          </>
        )}
      </details>
      <ToolButton Icon={Play} label={t('workshop:hear', { name: trigger })} onPress={hear} />
    </div>
  );
}
