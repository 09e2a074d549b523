import { expect, onTestFinished, test } from 'vitest';
import { startGate } from '../browser/gate.fixture.ts';
import { ownServer } from '../server/operator.fixture.ts';
import { BROWSERS } from './windows.fixture.ts';

test('an outage costs Firefox one failed socket, so that it does not hold back the next', async () => {
  const gate = await startGate((await ownServer()).url);
  const window = await BROWSERS.Firefox();
  onTestFinished(window.close);
  const isShown = (selector: string) => window.evaluate(`Boolean(document.querySelector('${selector}'))`);
  await window.open(`${gate.url}/play/snake/classic`);
  await expect.poll(() => isShown('.room-ready')).toBe(true);

  gate.check = () => [502];
  gate.seen.length = 0;
  gate.cut();
  await expect.poll(() => gate.seen.filter((seen) => seen.endsWith('/socket')).length).toBeGreaterThan(2);
  expect(await isShown('.room-lost')).toBe(true);
  gate.check = () => undefined;
  await expect.poll(() => isShown('.room-lost')).toBe(false);
  expect(gate.seen.filter((seen) => seen === 'handshake')).toHaveLength(2);
});
