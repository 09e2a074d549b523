import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { LANGUAGES, type Language } from '../rules/spelling.ts';

const ITEMS_PER_SLICE = 1000;

/** Works through a long list in slices of about a millisecond, so that the thread's other work goes on. */
export async function inSlices<Item>(items: Iterable<Item>, take: (item: Item) => void): Promise<void> {
  let count = 0;
  for (const item of items) {
    take(item);
    if (++count % ITEMS_PER_SLICE === 0) await setImmediate();
  }
}

/** Callers share one load and its result. A load that fails is tried again by the next caller. */
export function oncePerLanguage<Loaded extends object>(
  load: (language: Language) => Promise<Loaded>,
): (language: Language) => Promise<Loaded> {
  const cache = new LRUCache<Language, Loaded>({ max: LANGUAGES.length, fetchMethod: load });
  return (language) => cache.forceFetch(language);
}
