import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { copyCheckout } from '../arcade/checkout.fixture.ts';
import { cleanEnv } from '../server/server.fixture.ts';
import { projectAt } from './project.fixture.ts';

test("in a checkout, dev outlives a broken start, follows the server's source, and stops the server", async () => {
  const checkout = projectAt(copyCheckout());
  onTestFinished(() => rmSync(checkout.folder, { recursive: true }));
  const mend = checkout.edit('hoofbeat.config.ts', 'games:', 'gaems:');
  const dev = spawn(process.execPath, ['bin/hoofbeat.js', 'dev', '--port', '0'], {
    cwd: checkout.folder,
    env: cleanEnv,
  });
  // The server shares this output, so it closes only once both have ended.
  const closed = once(dev, 'close');
  onTestFinished(() => void dev.kill());
  let output = '';
  for (const stream of [dev.stdout, dev.stderr])
    stream.on('data', (text) => {
      output += text;
    });
  await expect.poll(() => output).toContain('gaems');
  mend();
  await expect.poll(() => output).toMatch(/http:\S+/);
  const answer = async () => (await fetch(`${/http:\S+/.exec(output)}/api/leaderboards/chess/blitz`)).text();
  expect(await answer()).toContain('There is no game');

  checkout.edit('apps/server/src/games/find.ts', 'There is no', 'We have no');
  await expect.poll(answer).toContain('We have no game');
  dev.kill();
  expect(await closed).toEqual([0, null]);
});
