import { fork } from 'node:child_process';
import { createBirpc } from 'birpc';
import { serverFile } from '../built.ts';
import type { Listener, Plan } from './plan.ts';
import type { Pairing } from './schedule.ts';
import type { Work } from './worker.ts';

/** After this long, a process that has not noticed the end is stuck in a game's own code. */
const STOP_MS = 2000;

export interface Pool {
  /** Plays each batch on whichever process is free. */
  play(plan: Plan, batches: Pairing[][]): Promise<void>;
  stop(): void;
}

export function startPool(size: number, listener: Listener): Pool {
  const workers = Array.from({ length: size }, () => {
    const child = fork(serverFile('ladder-worker.js'), { serialization: 'advanced' });
    const work = createBirpc<Work, Listener>(listener, {
      post: (message) => child.send(message, () => {}),
      on: (receive) => child.on('message', receive),
      timeout: -1,
    });
    child.on('exit', (code, signal) =>
      work.$close(new Error(`A process of the ladder ended with ${signal ?? code}.`)),
    );
    return { child, work };
  });
  return {
    async play(plan, batches) {
      const queue = batches.values();
      await Promise.all(
        workers.map(async ({ work }) => {
          for (const batch of queue) await work.play(plan, batch);
        }),
      );
    },
    stop() {
      for (const { child } of workers) {
        if (child.connected) child.disconnect();
        setTimeout(() => child.kill('SIGKILL'), STOP_MS).unref();
      }
    },
  };
}
