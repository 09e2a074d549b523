import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

interface Usage {
  /** Of all threads, the kernel's share included. */
  cpuUs: number;
  kernelUs: number;
  residentBytes: number;
}

export interface Server {
  url: string;
  usage(): Promise<Usage>;
  /** What the main thread holds after a full garbage collection. */
  liveBytes(): Promise<number>;
  /** With `WATCH_EVENT_LOOP` set, the longest turn of the event loop since the server began to listen. */
  longestBlockMs(): Promise<number>;
  profile<Result>(file: string, during: () => Promise<Result>): Promise<Result>;
  kill(signal?: NodeJS.Signals): Promise<void>;
}

/** As `npm start`, the image and the unit run Node. The peer gets it too. */
const AS_SHIPPED = '--v8-pool-size=0';
const PROBE = new URL('probe.js', import.meta.url).href;

/** Starts a Node program that prints its address, with the probe in it. */
export async function launch(pinning: string[], args: string[], env = {}): Promise<Server> {
  const [command, ...rest] = [...pinning, process.execPath, AS_SHIPPED, '--import', PROBE, ...args];
  const child = spawn(command, rest, {
    cwd: join(import.meta.dirname, '../../..'),
    env: { PATH: process.env.PATH, NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exit = once(child, 'exit');

  async function ask(question: string, detail?: string) {
    child.send([question, detail]);
    const [answer] = await Promise.race([once(child, 'message'), exit]);
    if (!Array.isArray(answer)) throw new Error(`${args[0]} has stopped.`);
    return answer[0];
  }

  for await (const line of createInterface(child.stdout as NodeJS.ReadableStream)) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (!url) continue;
    return {
      url,
      usage: () => ask('usage'),
      liveBytes: () => ask('liveBytes'),
      longestBlockMs: () => ask('longestBlockMs'),
      async profile(file, during) {
        await ask('startProfile');
        const result = await during();
        await ask('stopProfile', file);
        return result;
      },
      async kill(signal = 'SIGKILL') {
        child.kill(signal);
        await exit;
      },
    };
  }
  throw new Error(`${args[0]} did not start.`);
}
