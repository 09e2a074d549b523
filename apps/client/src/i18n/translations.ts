import type { ResourceKey } from 'i18next';

/** In a module of its own, so that an English visitor does not even download this list. */
export const translations = import.meta.glob<ResourceKey>(
  [
    '../**/locales/*.json',
    '../../../../packages/shared/src/games/*/cards.*.json',
    '!../**/en.json',
    '!../../../../packages/shared/src/games/*/cards.en.json',
  ],
  { import: 'default' },
);
