import type { Feed } from 'hoofbeat/view';
import type { WordsCue, WordsScene } from '../rules/state.ts';

export type WordsFeed = Feed<string, WordsScene, WordsCue>;

/** The half-typed word of each board, which its view previews. It never leaves the page. */
export const drafts = new WeakMap<WordsFeed, string>();
