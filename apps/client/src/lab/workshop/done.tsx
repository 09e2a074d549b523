import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { type Signal, signal } from '@preact/signals-core';
import { CircleCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { ask, attempt } from './requests.ts';

interface DoneProps {
  game: string;
  item: string;
}

const marks = new Map<string, Signal<string[]>>();

/** The items of a game that are marked as done. It fills when the dev server answers. */
function marksOf(game: string): Signal<string[]> {
  const known = marks.get(game);
  if (known) return known;
  const done = signal<string[]>([]);
  marks.set(game, done);
  ask<string[]>('GET', `${game}/done`).then((items) => {
    done.value = items;
  });
  return done;
}

export function DoneBadge({ game, item }: DoneProps): VNode | null {
  if (!useValue(marksOf(game)).includes(item)) return null;
  return <CircleCheck class="workshop-done" size={20} role="img" aria-label={t('workshop:done')} />;
}

export function DoneSwitch({ game, item }: DoneProps): VNode {
  const done = marksOf(game);
  const items = useValue(done);
  const mark = (isDone: boolean): void =>
    attempt(async () => {
      done.value = await ask<string[]>('PUT', `${game}/done/${item}`, isDone);
    });
  return (
    <label>
      <input
        type="checkbox"
        checked={items.includes(item)}
        onChange={({ currentTarget }) => mark(currentTarget.checked)}
      />
      {t('workshop:done')}
    </label>
  );
}
