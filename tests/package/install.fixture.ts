import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { afterAll, expect, onTestFinished } from 'vitest';
import { cleanEnv } from '../server/server.fixture.ts';

/** A shell outside the checkout, whose folder goes when the file's tests are done. */
export async function openShell() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hoofbeat-package-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const prebuilds = join(folder, 'prebuilds');
  const env = {
    ...cleanEnv,
    NODE_ENV: undefined,
    // The checkout's own commands must not stand in for what was installed.
    PATH: cleanEnv.PATH.split(':')
      .filter((path) => !path.startsWith(packageRoot))
      .join(':'),
    npm_config_better_sqlite3_local_prebuilds: prebuilds,
  };
  const run = async (cwd: string, program: string, ...args: string[]): Promise<string> =>
    (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout;

  // SQLite's own install script takes the checkout's module as a prebuilt one, if it is of the same version.
  const sqlite = join(packageRoot, 'node_modules/better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  mkdirSync(prebuilds);
  await run(sqlite, 'tar', '-czf', join(prebuilds, `${name}.tar.gz`), 'build/Release/better_sqlite3.node');

  return {
    folder,
    env,
    run,
    async pack(): Promise<string> {
      await run(packageRoot, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
      return join(
        folder,
        readdirSync(folder).find((file) => file.endsWith('.tgz')),
      );
    },
    /** The first two of the three commands. */
    async newProject(spec: string): Promise<string> {
      await run(folder, 'npx', '--yes', '--package', spec, 'hoofbeat', 'new', 'my-arcade');
      await run(join(folder, 'my-arcade'), 'npm', 'install');
      return join(folder, 'my-arcade');
    },
    /** Runs a command that serves, until the test ends. */
    async start(cwd: string, program: string, ...args: string[]) {
      const child = spawn(program, args, { cwd, env: { ...env, PORT: '0' } });
      const closed = once(child, 'close');
      let output = '';
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => {
          output += text;
        });
      /** Settles once nothing that it started holds its output open. */
      const stop = (): Promise<unknown> => {
        child.kill();
        return closed;
      };
      onTestFinished(async () => void (await stop()));
      const address = /http:\/\/127\.0\.0\.1:\d+/;
      await expect.poll(() => output, { timeout: 180_000 }).toMatch(address);
      return { url: address.exec(output)[0], output: () => output, stop };
    },
  };
}
