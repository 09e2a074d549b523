import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hoofbeat, startServer } from './server.fixture.ts';

/** These take the tools of util-linux. */
export const testOnPosix = test.runIf(process.platform !== 'win32');
export const testOnLinux = test.runIf(process.platform === 'linux');

export async function ownServer(env = {}, options = {}) {
  const server = await startServer({ env, ...options });
  onTestFinished(server.stop);
  return server;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hoofbeat-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function expectOneLine(args: string[], env, cause: RegExp) {
  const { code, stderr } = await hoofbeat(['serve', ...args], env);
  expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
}
