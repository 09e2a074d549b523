import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The cores that this process may use, or none where there is no `taskset`. */
function allowedCores(): number[] {
  const { stdout } = spawnSync('taskset', ['-p', String(process.pid)], { encoding: 'utf8' });
  const bits = BigInt(`0x${stdout?.match(/([0-9a-f]+)\s*$/)?.[1] ?? 0}`).toString(2);
  return [...bits].reverse().flatMap((bit, core) => (bit === '1' ? [core] : []));
}

const CORES = allowedCores();
export const canPin = CORES.length > 1;

/** What to put before a command so that it and all its threads run on the server's core. */
export const ON_SERVER_CORE = canPin ? ['taskset', '-c', String(CORES[0])] : [];
export const ON_ANY_CORE = canPin ? ['taskset', '-c', CORES.join()] : [];

/** How long a virtual machine's host has kept the server's core from it. Linux counts in hundredths of a second. */
export function stolenSeconds(): number {
  if (!canPin) return 0;
  const line = readFileSync('/proc/stat', 'utf8').match(new RegExp(`^cpu${CORES[0]} .*`, 'm'));
  return Number(line?.[0].split(' ')[8]) / 100;
}

/**
 * A busy host is slow to give back a core that has gone idle, which hurts most whoever wakes most.
 * So a loop of the lowest priority keeps each core awake, for as long as this process lives.
 */
export function keepCoresAwake(): void {
  const loop = `while kill -0 ${process.pid}; do :; done`;
  for (const core of canPin ? CORES.slice(0, 2) : [])
    spawn('chrt', ['--idle', '0', 'taskset', '-c', String(core), 'sh', '-c', loop], {
      stdio: 'ignore',
    }).unref();
}

/** Keeps the load generator off the server's core for the rest of its life. */
export function leaveServerCore(): void {
  if (!canPin) return;
  keepCoresAwake();
  execFileSync('taskset', ['-a', '-p', '-c', CORES.slice(1).join(), String(process.pid)]);
}
