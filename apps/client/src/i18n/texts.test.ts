import { t } from '@hoofbeat/kit/texts/texts.ts';
import './texts.ts';
import { h, render } from 'preact';
import { expect, onTestFinished, test, vi } from 'vitest';

test('a component that shows a text renders again for an object that changed in place', () => {
  // Components that render nothing need no more of a page than this.
  const host = { childNodes: [] } as unknown as HTMLElement;
  vi.stubGlobal('document', {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const seen: number[] = [];
  function Score({ run }: { run: { score: number } }): null {
    t('name');
    seen.push(run.score);
    return null;
  }
  const run = { score: 0 };
  for (run.score of [1, 2]) render(h(Score, { run }), host);
  expect(seen).toEqual([1, 2]);
});
