import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { finished } from 'node:stream/promises';

export const bin = join(import.meta.dirname, '../../bin/hoofbeat.js');

// A developer's own settings must not point a test at their data.
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(HOOFBEAT_|PORT$|HOST$|PUBLIC_URL$|DATABASE_URL$)/.test(name),
  ),
);

/** Runs the built command to its end. */
export function hoofbeat(args: string[], env = {}, command = bin, cwd = process.cwd()) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [command, ...args],
      { cwd, env: { ...cleanEnv, ...env }, maxBuffer: 1e8 },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

/** Starts the built server on a free port, with a data folder of its own. */
export async function startServer({
  env = {},
  dataDir = mkdtempSync(join(tmpdir(), 'hoofbeat-')),
  port = 0,
  command = bin,
  /** A program, with its arguments, that runs Node in its own place. */
  through = [] as string[],
  /** Windows has no SIGTERM that a process can catch. */
  stopsByMessage = process.platform === 'win32',
} = {}) {
  let child;
  let url = '';
  let log = '';

  async function start() {
    const args = [command, 'serve', '--data', dataDir, '--port', url ? new URL(url).port : String(port)];
    const [program, ...rest] = [...through, process.execPath, ...args];
    const stdio = stopsByMessage ? ['pipe', 'pipe', 'pipe', 'ipc'] : 'pipe';
    child = spawn(program, rest, { env: { ...cleanEnv, ...env }, stdio });
    child.stderr.on('data', (text) => {
      log += text;
    });
    for await (const line of createInterface(child.stdout)) {
      url = line.match(/http:\/\/127\.0\.0\.1:\d+(?=\)?$)/)?.[0] ?? '';
      if (url) return;
    }
    await finished(child.stderr);
    throw new Error(`The server did not start: ${log}`);
  }

  async function kill(signal = 'SIGTERM') {
    const ask = () => (stopsByMessage && signal === 'SIGTERM' ? child.send('shutdown') : child.kill(signal));
    if (child.exitCode === null && child.signalCode === null && ask()) await once(child, 'exit');
    return child.exitCode;
  }

  await start();
  return {
    url,
    dataDir,
    start,
    kill,
    pid: () => child.pid,
    log: () => log,
    async restart(signal = 'SIGTERM') {
      await kill(signal);
      await start();
    },
    async stop() {
      await kill();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
