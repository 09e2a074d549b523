import { defineArcade } from 'hoofbeat/config';

export default defineArcade({
  name: 'Hoofbeat',
  games: [
    // In the order of the home page.
    './packages/knight',
    './packages/snake',
    './packages/words',
  ],
});
