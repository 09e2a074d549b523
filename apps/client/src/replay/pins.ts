import type { Mark } from '@hoofbeat/kit/board/replay-parts.ts';

/** Where marks are too close to show them all, a kind gives way to those before it. */
const PRECEDENCE: Mark['kind'][] = ['own', 'loss', 'gain', 'note'];

/** The marks that a timeline has room for, if each needs `gapMs` to itself. */
export function pinsOf(marks: Mark[], gapMs: number): Mark[] {
  const pins: Mark[] = [];
  for (const kind of PRECEDENCE) {
    // From the end, so that the mark that ended a run always shows.
    for (const mark of marks.filter((mark) => mark.kind === kind).reverse())
      if (pins.every(({ atMs }) => Math.abs(atMs - mark.atMs) >= gapMs)) pins.push(mark);
  }
  return pins;
}
