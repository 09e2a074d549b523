import { deepEqual, equal, match, ok, throws } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { launchChromium } from '../browser/chromium.fixture.ts';
import { startServer } from '../server/server.fixture.ts';
import { followDockerfile } from './dockerfile.ts';
import { openShell } from './install.fixture.ts';

const root = join(import.meta.dirname, '../..');
const shell = await openShell();
const run = (cwd: string, [program, ...args]: string[], env = {}) =>
  execFileSync(program, args, { cwd, env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' });

async function playAgainst({ url, dataDir }, cwd: string) {
  const hoofbeat = (...args: string[]) => run(cwd, ['node_modules/.bin/hoofbeat', ...args]);
  for (const [game, mode] of [
    ['knight', 'endless'],
    ['snake', 'classic'],
    ['words', 'versus-ai'],
  ]) {
    const flags = ['--url', url, '--game', game, '--mode', mode, '--seconds', '5', '--name', 'Ada', '--json'];
    ok(JSON.parse(hoofbeat('bot', ...flags)).id);
  }
  match(hoofbeat('verify', '--all', '--data', dataDir), /^3 verified, 0 failed/);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator('canvas').nth(2).waitFor({ timeout: 120_000 });
    equal(await page.getByRole('alert').count(), 0);
  } finally {
    await browser.close();
  }
}

test("by the Dockerfile's steps, the package serves the default arcade with no build", async () => {
  const { cwd, env, entrypoint, command, healthCheck, volume } = followDockerfile(
    root,
    shell.folder,
    shell.env,
  );
  const [program, script] = [entrypoint[0], entrypoint.at(-1)];
  const flags = entrypoint.slice(1, -1);
  deepEqual([program, command, volume], ['node', ['serve'], join(cwd, 'data')]);
  const unit = readFileSync(join(root, 'docs/hoofbeat.service'), 'utf8');
  const line = [program, ...flags, `/opt/hoofbeat/${script}`, 'serve'].join(' ');
  ok(unit.includes(line), 'systemd runs the same file in the same way');
  for (const app of ['server', 'client']) ok(existsSync(join(cwd, script, `../../dist/${app}/licenses.txt`)));

  const server = await startServer({
    command: join(cwd, script),
    dataDir: volume,
    env: { ...env, HOST: '127.0.0.1', NODE_OPTIONS: flags.join(' ') },
  });
  const checkHealth = () => run(cwd, healthCheck, { PORT: new URL(server.url).port });
  try {
    checkHealth();
    await playAgainst(server, cwd);
  } finally {
    await server.stop();
  }
  throws(checkHealth);
});
