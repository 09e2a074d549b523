import { expect, test } from 'vitest';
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
