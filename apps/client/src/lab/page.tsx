import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { language } from '@hoofbeat/kit/texts/texts.ts';
import { signal } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { loadTexts } from '../i18n/texts.ts';
import { Await, NotFound } from '../site/states.tsx';
import { Bench } from './bench.tsx';
import { type Collection, loadCollections } from './catalogue.ts';
import { Gallery } from './gallery.tsx';
import { workshop } from './tools.ts';

export default function LabPage(): VNode {
  return (
    <Await of={language.value} load={() => Promise.all([loadCollections(), loadTexts('lab')])}>
      {([collections]) => <Lab loaded={collections} />}
    </Await>
  );
}

function Lab({ loaded }: { loaded: Collection[] }): VNode {
  const collections = useMemo(() => signal(loaded), [loaded]);
  const shown = useValue(collections);
  const { item } = useRoute().params;
  const collection = shown.find(({ exhibits }) => exhibits.some(({ id }) => id === item));
  const exhibit = collection?.exhibits.find(({ id }) => id === item);
  return (
    <>
      {workshop && <workshop.Edits collections={collections} />}
      {!item && shown.map((each) => <Gallery key={each.client.game.name} {...each} />)}
      {item && (collection && exhibit ? <Bench {...collection} exhibit={exhibit} /> : <NotFound />)}
    </>
  );
}
