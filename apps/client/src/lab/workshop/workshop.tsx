import type { Catalogue, Exhibit } from '@hoofbeat/kit/board/exhibit.ts';
import type { ViewDefinition } from '@hoofbeat/kit/board/view.ts';
import { keysFor } from '@hoofbeat/kit/sound/voices.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Signal } from '@preact/signals-core';
import { SquareCode } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Await } from '../../site/states.tsx';
import type { Collection } from '../catalogue.ts';
import { toggleBank } from './bank-panel.tsx';
import { DoneSwitch } from './done.tsx';
import { ask } from './requests.ts';
import { SoundPanel } from './sound-panel.tsx';
import './texts.ts';
import './workshop.css';

export { DoneBadge } from './done.tsx';

/** An item's done mark, the ways into its code, and the sounds that its scene makes. */
export function ItemTools({ game, exhibit }: { game: string; exhibit: Exhibit }): VNode {
  const { id } = exhibit;
  const cues = useMemo(() => exhibit.start().playTo(exhibit.lengthMs).cues.filter(exhibit.owns), [exhibit]);
  return (
    <section class="workshop">
      <header>
        <h2>{t('workshop:title')}</h2>
        <DoneSwitch game={game} item={id} />
      </header>
      <Await of={id} load={() => ask<Record<string, string>>('GET', `${game}/sources/${id}`)}>
        {(places) => <EditorLinks places={places} />}
      </Await>
      <SoundPanel
        game={game}
        item={id}
        cues={cues}
        pick={(bank) => [
          ...cues.flatMap((cue) => keysFor(bank, cue)),
          ...Object.keys(bank.bindings).filter((trigger) => trigger.endsWith(`=${id}`)),
        ]}
      />
    </section>
  );
}

function EditorLinks({ places }: { places: Record<string, string> }): VNode {
  return (
    <div class="workshop-links">
      {Object.entries(places).map(([part, place]) => (
        <button
          key={part}
          type="button"
          class="workshop-link"
          title={t('workshop:openInEditor', { place })}
          onClick={() => fetch(`/__open-in-editor?${new URLSearchParams({ file: place })}`)}
        >
          <SquareCode size={16} aria-hidden />
          {t(`workshop:${part}`)}
        </button>
      ))}
    </div>
  );
}

export function BankButton(): VNode {
  return (
    <button type="button" class="workshop-link" onClick={toggleBank}>
      {t('workshop:openBank')}
      <kbd>F3</kbd>
    </button>
  );
}

type Edit = CustomEvent<{ game: string; view?: ViewDefinition; lab?: Catalogue }>;

/** Takes the edited modules that the dev server offers, in place of a reload. */
export function Edits({ collections }: { collections: Signal<Collection[]> }): null {
  useLayoutEffect(() => {
    const loaded = collections.value;
    function swap(event: Event): void {
      const { game, view, lab } = (event as Edit).detail;
      event.preventDefault();
      collections.value = collections.value.map((old) =>
        old.client.game.name === game
          ? { client: { ...old.client, ...view }, exhibits: lab?.() ?? old.exhibits }
          : old,
      );
    }
    addEventListener('workshop:edit', swap);
    return () => {
      removeEventListener('workshop:edit', swap);
      // The other pages still hold the code from before the edits.
      if (collections.value !== loaded) location.reload();
    };
  }, [collections]);
  return null;
}
