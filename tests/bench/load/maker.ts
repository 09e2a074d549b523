import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CONFIG_FILE, packageRoot } from '@hoofbeat/builder/folders.ts';
import { writeProject } from '@hoofbeat/builder/new-project.ts';
import { cleanEnv } from '../../server/server.fixture.ts';

/** Vite treats what lies in `node_modules` differently, so Hoofbeat's own files are copied there. Its dependencies are linked. */
function install(project: string): void {
  const packed = execSync('npm pack --dry-run --json --ignore-scripts --silent', { cwd: packageRoot });
  for (const { path } of JSON.parse(String(packed))[0].files)
    cpSync(join(packageRoot, path), join(project, 'node_modules/hoofbeat', path));
  for (const name of readdirSync(join(packageRoot, 'node_modules')))
    if (!/^(\.|@?hoofbeat$)/.test(name))
      symlinkSync(join(packageRoot, 'node_modules', name), join(project, 'node_modules', name), 'junction');
}

/** What `hoofbeat new` writes, with copies of these built-in games beside Tower, under `hoofbeat dev`. */
export async function startMaking(copies: string[]) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hoofbeat-maker-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  writeProject(folder, 'git+https://example.org/hoofbeat.git');
  install(folder);
  for (const game of copies)
    cpSync(join(packageRoot, 'packages', game), join(folder, 'games', game), { recursive: true });
  const games = ['tower', ...copies].map((game) => `./games/${game}`);
  writeFileSync(join(folder, CONFIG_FILE), `export default ${JSON.stringify({ name: 'Bench', games })};`);

  const command = join(folder, 'node_modules/hoofbeat/bin/hoofbeat.js');
  const dev = spawn(process.execPath, [command, 'dev', '--port', '0'], {
    cwd: folder,
    env: cleanEnv,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(dev, 'close');
  const [line] = await Promise.race([once(createInterface(dev.stdout), 'line'), closed]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error('hoofbeat dev did not start.');
  return { folder, url, stop: () => dev.kill() && closed };
}
