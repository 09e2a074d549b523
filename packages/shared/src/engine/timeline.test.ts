import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRun } from './offline.ts';
import { saltsFrom } from './salts.ts';
import { tally } from './tally.fixture.ts';
import { advance, play, startTimeline } from './timeline.ts';

function started(mode: string, saltAt = saltsFrom(new Uint8Array(16))) {
  const timeline = startTimeline(tally.rules, seededRun(tally, mode, 1).header, saltAt);
  play(timeline, { timeMs: 0, seat: 0, commit: 1 });
  return timeline;
}

function stateAt(timeMs: number, timeline) {
  advance(timeline, timeMs);
  return timeline.state;
}

test('one jump mixes the salts in as many small advances do', () => {
  const stops = fc.array(fc.oneof(fc.nat(5000), fc.constantFrom(999, 1000, 1001, 1999, 2000)));
  fc.assert(
    fc.property(stops, (times) => {
      const timeline = started('plain');
      for (const timeMs of times.toSorted((a, b) => a - b)) advance(timeline, timeMs);
      expect(stateAt(5000, timeline)).toEqual(stateAt(5000, started('plain')));
    }),
    { seed: 1 },
  );
});

test("a second's salt changes nothing before that second, and all from its first millisecond", () => {
  const [a, b] = [7, 8].map((salt) =>
    stateAt(
      2000,
      started('plain', (second) => (second === 2 ? salt : 0)),
    ),
  );
  expect(a.dealt.slice(0, -1)).toEqual(b.dealt.slice(0, -1));
  expect(a.dealt.at(-1)).not.toBe(b.dealt.at(-1));
});

test("salts change a daily's luck and never its deal", () => {
  const [a, b] = [7, 8].map((salt) =>
    stateAt(
      5000,
      started('daily', () => salt),
    ),
  );
  expect(a.dealt).toEqual(b.dealt);
  expect(a.lucky).not.toEqual(b.lucky);
});

test('an entry is refused before the state, past a stopped clock, and after the end', () => {
  const waiting = startTimeline(tally.rules, seededRun(tally, 'plain', 1).header, () => 0);
  expect(play(waiting, { timeMs: 10, seat: 0, commit: 1 })).toBe('wrong-time');
  const timeline = started('plain');
  advance(timeline, 500);
  expect(play(timeline, { timeMs: 499, seat: 0, commit: 1 })).toBe('wrong-time');
  expect(play(timeline, { timeMs: 500, seat: 0, commit: null })).toBeUndefined();
  expect(play(timeline, { timeMs: 500, seat: 0, commit: 1 })).toBe('run-ended');
});

test('salts do not depend on the order in which they are asked for', () => {
  const secret = Uint8Array.from({ length: 16 }, (_, index) => index);
  const seconds = Array.from({ length: 40 }, (_, second) => second);
  const forwards = seconds.map(saltsFrom(secret));
  expect(seconds.toReversed().map(saltsFrom(secret)).toReversed()).toEqual(forwards);
  expect(new Set(forwards).size).toBe(40);
});
