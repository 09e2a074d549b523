// Installs Hoofbeat outside the checkout as an operator would, and plays against it. `--git` installs from the git URL.
import { equal, match, ok } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../browser/chromium.fixture.ts';
import { startServer } from '../server/server.fixture.ts';

const root = join(import.meta.dirname, '../..');
const folder = mkdtempSync(join(tmpdir(), 'hoofbeat-package-'));
const run = (command: string, args: string[], cwd = folder) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function pack() {
  run('npm', ['pack', '--loglevel=warn', '--pack-destination', folder], root);
  return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
}

async function playAgainst({ url, dataDir }) {
  for (const [game, mode] of [
    ['knight', 'endless'],
    ['snake', 'classic'],
    ['words', 'versus-ai'],
  ]) {
    const flags = ['--url', url, '--game', game, '--mode', mode, '--seconds', '5', '--name', 'Ada', '--json'];
    ok(JSON.parse(run('npx', ['hoofbeat', 'bot', ...flags])).id);
  }
  match(run('npx', ['hoofbeat', 'verify', '--all', '--data', dataDir]), /^3 verified, 0 failed/);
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

try {
  const source = process.argv.includes('--git') ? `git+${pathToFileURL(root)}` : pack();
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }),
  );
  run('npm', ['install', source]);
  const server = await startServer({ command: join(folder, 'node_modules/.bin/hoofbeat') });
  await playAgainst(server).finally(server.stop);
  console.log(`The package installs from ${source}, serves, and plays all three games.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
