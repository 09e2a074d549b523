import { expect, test } from 'vitest';
import { idIn, serverIn } from './options.ts';

test.for([
  [' AB12CD ', 'ab12cd', undefined],
  ['screen', 'screen', undefined],
  ['https://example.org/events/AB12CD', 'ab12cd', 'https://example.org/'],
  ['https://example.org/events/ab12cd/screen/', 'ab12cd', 'https://example.org/'],
  ['https://example.org/events/screen', 'screen', 'https://example.org/'],
  ['http://10.0.0.5:8080/arcade/embed/rooms/x1?watch#top', 'x1', 'http://10.0.0.5:8080/arcade/'],
  ['https://example.org/events/replays/x1/race', 'x1', 'https://example.org/events/'],
  ['example.org/players/x1', 'x1', undefined],
])('%s has the id %s, on %s', ([typed, id, server]) => {
  expect([idIn(typed as string), serverIn(typed as string)?.href]).toEqual([id, server]);
});
