import { expect, test } from 'vitest';
import { CLOSED_FOR_GOOD, Down, encodeFrame } from '../protocol/frames.ts';
import { Link } from './link.ts';

test('a link dials at least once a second while a room may be moving, and half as often after that', () => {
  let nowMs = 0;
  let refuse: (() => void) | undefined;
  const dialledAtMs = [];
  const dial = (events) => {
    dialledAtMs.push(nowMs);
    refuse = () => events.close(1006, '');
    return { send() {}, close() {} };
  };
  const link = new Link(
    dial,
    () => nowMs,
    () => {},
  );
  for (; nowMs < 20_000; nowMs += 10) {
    link.tend();
    refuse?.();
  }
  const waitsFrom = (fromMs: number, toMs: number) =>
    dialledAtMs
      .slice(0, -1)
      .flatMap((atMs, index) => (atMs >= fromMs && atMs < toMs ? [dialledAtMs[index + 1] - atMs] : []));
  expect(Math.max(...waitsFrom(0, 5000))).toBeLessThanOrEqual(1000);
  expect(new Set(waitsFrom(7000, 20_000))).toEqual(new Set([2000]));
});

test.each([0, 1, 2])(
  'after %i dials that it gave up, a link takes its seat back once for each and once for a reload',
  (givenUp) => {
    let nowMs = 0;
    const dials = [];
    const dial = (events) => {
      dials.push(events);
      return { send() {}, close() {} };
    };
    const link = new Link(
      dial,
      () => nowMs,
      () => {},
    );
    for (; dials.length <= givenUp; nowMs += 10) link.tend();
    let losses = 0;
    for (; !link.failure && losses < 10; losses++) {
      dials.at(-1).message(encodeFrame([Down.welcome, { serverMs: nowMs }]));
      dials.at(-1).close(CLOSED_FOR_GOOD, 'seat-taken');
      nowMs += 200;
      link.tend();
    }
    expect([losses, link.failure]).toEqual([givenUp + 2, 'seat-taken']);
  },
);
