import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { writeProject } from '@hoofbeat/builder/new-project.ts';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../server/operator.fixture.ts';
import { hoofbeat, startServer } from '../server/server.fixture.ts';

/** What a maker does in their project. */
export function projectAt(folder: string) {
  const command = join(folder, 'node_modules/hoofbeat/bin/hoofbeat.js');
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  function write(path: string, text: string | Uint8Array): void {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const attempt = (...args: string[]) => hoofbeat(args, {}, command, folder);
  return {
    folder,
    command,
    read,
    write,
    attempt,
    /** Gives the way to undo it. */
    edit(path: string, from: string | RegExp, to: string): () => void {
      const before = read(path);
      expect(before).toMatch(from);
      write(path, before.replace(from, to));
      return () => write(path, before);
    },
    async run(...args: string[]): Promise<string> {
      const { code, stdout, stderr } = await attempt(...args);
      expect(code, stderr).toBe(0);
      return stdout;
    },
    async serve() {
      const server = await startServer({ command, dataDir: join(folder, 'data') });
      onTestFinished(() => server.kill());
      return server;
    },
  };
}

/** A new project with links to this checkout and its packages, in place of an install. */
export function linkedProject() {
  const folder = join(scratchFolder(), 'my-arcade');
  writeProject(folder, 'git+https://example.org/hoofbeat.git');
  const modules = join(folder, 'node_modules');
  mkdirSync(modules);
  symlinkSync(packageRoot, join(modules, 'hoofbeat'), 'junction');
  for (const name of readdirSync(join(packageRoot, 'node_modules')).filter((name) => !name.startsWith('.')))
    symlinkSync(join(packageRoot, 'node_modules', name), join(modules, name), 'junction');
  return projectAt(folder);
}
