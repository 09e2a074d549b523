import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const HEAP_MB = 256;
const HANG_MS = 120_000;

/** Fuzzes a reader in a process with a small heap. Throws at the first finding, with its seed. */
export async function fuzz(name: string, from: number, cases: number) {
  const flags = [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx'];
  const child = spawn(process.execPath, [
    ...flags,
    join(import.meta.dirname, 'child.ts'),
    name,
    `${from}`,
    `${cases}`,
  ]);
  const hang = setTimeout(() => child.kill('SIGKILL'), HANG_MS);
  let last = 'none';
  createInterface(child.stdout).on('line', (line) => {
    last = line;
    hang.refresh();
  });
  const [log, [code, signal]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  clearTimeout(hang);
  if (code !== 0) throw new Error(`${name}, seed ${last}: ${signal ?? ''} ${log.slice(0, 3000)}`);
  return JSON.parse(last) as { refused: number; slowestMs: number; memoryMb: number };
}
