import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './operator.fixture.ts';

const root = join(import.meta.dirname, '../..');

/** A copy of the build. */
export function copyRelease() {
  const folder = scratchFolder();
  for (const name of ['bin', 'dist', 'package.json'])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const client = join(folder, 'dist/client');
  return {
    command: join(folder, 'bin/hoofbeat.js'),
    /** Gives every script and style sheet a new name, as a build of changed code would. */
    rebuild(): void {
      const names = readdirSync(join(client, 'assets')).filter((name) => /\.(js|css)$/.test(name));
      const renamed = (text: string) =>
        names.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
      for (const path of [
        'index.html',
        'preloads.json',
        'service-worker.js',
        ...names.map((name) => `assets/${name}`),
      ]) {
        writeFileSync(join(client, path), renamed(readFileSync(join(client, path), 'utf8')));
        renameSync(join(client, path), join(client, renamed(path)));
      }
    },
  };
}
