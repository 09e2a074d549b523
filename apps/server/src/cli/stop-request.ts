import { isBehindDev } from '../built.ts';

const LOOK_EVERY_MS = 100;

/** The exit code of a command that was stopped before it was done. */
export const INTERRUPTED = 130;

/** Settles when the process is asked to stop. Asking again does no harm: npm repeats the terminal's Ctrl-C. */
export function stopRequest(): Promise<void> {
  // A closed terminal or a full disk must not end the process before it has stored what it holds.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  return new Promise((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK']) process.on(signal, () => resolve());
    // On Windows no program can send a signal that is caught, so a process manager sends this.
    process.on('message', (message) => message === 'shutdown' && resolve()).channel?.unref();
    // `hoofbeat dev`, which started this process, is gone.
    if (isBehindDev) process.on('disconnect', resolve);
    // npm passes a signal on only to the shell that it runs a command in, and some shells just die of it.
    if (process.env.npm_lifecycle_script?.includes('hoofbeat')) {
      const shell = process.ppid;
      setInterval(() => process.ppid !== shell && resolve(), LOOK_EVERY_MS).unref();
    }
  });
}
