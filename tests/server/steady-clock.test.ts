import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { RequestCounts } from '../../apps/server/src/http/request-counts.ts';
import { ownServer, scratchFolder } from './operator.fixture.ts';

const DAY_MS = 86_400_000;

test('a step of the system clock neither lengthens nor lifts a rate limit', async () => {
  const folder = scratchFolder();
  const [step, clock] = [join(folder, 'step'), join(folder, 'clock.mjs')];
  writeFileSync(step, '0');
  writeFileSync(
    clock,
    `import { readFileSync } from 'node:fs';
    const { now } = Date;
    Date.now = () => now() + Number(readFileSync(${JSON.stringify(step)}, 'utf8'));`,
  );
  const env = { HOOFBEAT_ROOMS_PER_ADDRESS: '1', NODE_OPTIONS: `--import ${pathToFileURL(clock)}` };
  const { url } = await ownServer(env);
  const newPlayer = () => fetch(`${url}/api/players`, { method: 'POST' });
  for (let count = 0; count < 5; count++) expect((await newPlayer()).ok).toBe(true);
  for (const stepMs of [-DAY_MS, DAY_MS]) {
    writeFileSync(step, String(stepMs));
    const { status, headers } = await newPlayer();
    expect(status).toBe(429);
    expect(Number(headers.get('retry-after'))).toBeLessThanOrEqual(60);
  }
});

test("an address's count starts again when its window has passed", () => {
  const now = vi.spyOn(performance, 'now');
  const counts = new RequestCounts();
  const answers = [];
  for (const nowMs of [0, 59_000, 60_000]) {
    now.mockReturnValue(nowMs);
    counts.incr('here', (_error, { current, ttl }) => answers.push([current, ttl]), 60_000);
  }
  now.mockRestore();
  expect(answers).toEqual([
    [1, 60_000],
    [2, 1000],
    [1, 60_000],
  ]);
});
