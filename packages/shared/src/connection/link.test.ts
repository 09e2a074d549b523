import { expect, test } from 'vitest';
import { CLOSED_FOR_GOOD, Down, encodeFrame } from '../protocol/frames.ts';
import { Link } from './link.ts';

/** A link whose every dial is noted, and left for the test to answer. */
function startLink() {
  let nowMs = 0;
  const dials = [];
  const dial = (events) => {
    dials.push({ ...events, atMs: nowMs });
    return { send() {}, close() {} };
  };
  const link = new Link(
    dial,
    () => nowMs,
    () => {},
  );
  const answer = (frame) => dials.at(-1).message(encodeFrame(frame));
  return {
    link,
    dials,
    welcome: () => answer([Down.welcome, { serverMs: nowMs }]),
    seal: () => answer([Down.seal, nowMs, 0, [0]]),
    takeSeat: () => dials.at(-1).close(CLOSED_FOR_GOOD, 'seat-taken'),
    pass(ms: number, meanwhile = () => {}) {
      for (const untilMs = nowMs + ms; nowMs < untilMs; nowMs += 10) {
        link.tend();
        meanwhile();
      }
    },
    /** From each dial to the next. */
    gaps: () => dials.slice(1).map(({ atMs }, index) => atMs - dials[index].atMs),
  };
}

test('a link dials at least once a second while a room may be moving, and half as often after that', () => {
  const { dials, pass, gaps } = startLink();
  pass(20_000, () => dials.at(-1).close(1006, ''));
  expect(Math.max(...gaps().filter((_, index) => dials[index].atMs < 5000))).toBeLessThanOrEqual(1000);
  expect(new Set(gaps().filter((_, index) => dials[index].atMs > 7000))).toEqual(new Set([2000]));
});

test('a link soon waits longer for a server that is slow to welcome it', () => {
  const { pass, gaps } = startLink();
  pass(30_000);
  expect(gaps()[0]).toBeLessThan(5500);
  expect(gaps()[3]).toBeGreaterThan(6500);
});

test.each([0, 1, 2])(
  'after %i dials that it gave up, a link takes its seat back once for each and once for a reload',
  (givenUp) => {
    const { link, dials, pass, welcome, takeSeat } = startLink();
    while (dials.length <= givenUp) pass(10);
    let losses = 0;
    for (; !link.failure && losses < 10; losses++) {
      welcome();
      takeSeat();
      pass(250);
    }
    expect([losses, link.failure]).toEqual([givenUp + 2, 'seat-taken']);
  },
);

test.each([
  [17_000, undefined],
  [61_000, 'seat-taken'],
])('a seat that is taken %i ms after the welcome leaves the failure %s', (afterMs, failure) => {
  const { link, pass, welcome, seal, takeSeat } = startLink();
  pass(10);
  welcome();
  pass(afterMs, seal);
  takeSeat();
  expect(link.failure).toBe(failure);
});
