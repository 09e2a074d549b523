import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { MAX_ACTIONS } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import { signal } from '@preact/signals-core';
import { Shield, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Target } from '../site/moderation.tsx';
import './selection.css';

/** The targets of all checkboxes on the page. */
export const selectable = new Set<Target>();
export const selected = signal<Target[]>([]);

export function select(targets: Iterable<Target>): void {
  selected.value = [...targets].slice(0, MAX_ACTIONS);
}

const deselect = (target: Target): void => select(selected.peek().filter((other) => other !== target));

export function Checkbox(props: Target): VNode {
  const target = useMemo(() => ({ ...props }), [JSON.stringify(props)]);
  const isSelected = useValue(selected).includes(target);
  useLayoutEffect(() => {
    selectable.add(target);
    return () => {
      selectable.delete(target);
      if (selected.peek().includes(target)) deselect(target);
    };
  }, [target]);
  const label = t('moderation:pick', { name: target.name ?? t('guest') });
  const Icon = isSelected ? ShieldCheck : Shield;
  return (
    <label class="moderation-pick" title={label}>
      <input
        type="checkbox"
        aria-label={label}
        checked={isSelected}
        onChange={() => (isSelected ? deselect(target) : select([...selected.peek(), target]))}
      />
      <Icon size={22} aria-hidden />
    </label>
  );
}
