// Installs and builds, but only what has changed since the last time.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

process.chdir(join(import.meta.dirname, '..'));

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules')
    .flatMap((name) => filesUnder(join(path, name)));
}

/** @param {{ doing: string, command: string | null, inputs: string[], stamp: string }} step @returns {void} */
function runIfStale({ doing, command, inputs, stamp }) {
  // The native module is built for one version of Node's interface.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const fingerprint = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  if (command) {
    console.error(doing);
    const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
    if (status !== 0) process.exit(status ?? 1);
  }
  writeFileSync(stamp, fingerprint);
}

runIfStale({
  doing: 'Installing. If SQLite has to be compiled, this takes a few minutes.',
  // As npm's own `prepare` step, this runs just after an install.
  command: process.env.npm_lifecycle_event === 'prepare' ? null : 'npm ci --include=dev',
  inputs: ['package-lock.json'],
  stamp: 'node_modules/.hoofbeat-installed',
});
runIfStale({
  doing: 'Building.',
  command: 'node scripts/build.js',
  inputs: [
    'package.json',
    'package-lock.json',
    'apps',
    'packages',
    'migrations',
    'hoofbeat.config.ts',
    'scripts/build.js',
    'CREDITS.md',
  ],
  stamp: 'dist/.built',
});
