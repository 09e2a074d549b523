import { expect, test } from 'vitest';
import { CueFilter } from './cue-filter.ts';

const cue = (kind: string, atMs: number) => ({ kind, atMs });

function afterGiving(...cues) {
  const filter = new CueFilter();
  filter.add(cues);
  expect(filter.take()).toEqual(cues);
  return filter;
}

test('a re-run gives only what is new', () => {
  const filter = afterGiving(cue('hop', 100), cue('hop', 200));
  filter.rewind();
  filter.add([cue('hop', 100), cue('hit', 150), cue('hop', 200), cue('hop', 300)]);
  expect(filter.take()).toEqual([cue('hit', 150), cue('hop', 300)]);
});

test('a cue that a correction moves past a seal, or into the future, is not given again', () => {
  const filter = afterGiving(cue('hop', 900));
  filter.seal(1000, []);
  filter.add([cue('hop', 1200)]);
  expect(filter.take()).toEqual([]);
});

test('a cue that was sealed, or never came true, does not swallow a later one like it', () => {
  const filter = afterGiving(cue('hop', 100), cue('hit', 100));
  filter.seal(1000, [cue('hop', 100)]);
  filter.add([cue('hop', 1100)]);
  filter.seal(3000, [cue('hop', 1100)]);
  filter.add([cue('hit', 3100)]);
  expect(filter.take()).toEqual([cue('hop', 1100), cue('hit', 3100)]);
});
