import type { WordsCue, WordsScene } from '@hoofbeat/shared/games/words/state.ts';
import type { Feed } from '../../board/feed.ts';

export type WordsFeed = Feed<string, WordsScene, WordsCue>;

/** The half-typed word of each board, which its view previews. It never leaves the page. */
export const drafts = new WeakMap<WordsFeed, string>();
