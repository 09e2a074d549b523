// Loaded into a server under measurement. It does nothing until the benchmark asks.
import { writeFileSync } from 'node:fs';
import { Server } from 'node:net';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

let session;
const turns = monitorEventLoopDelay({ resolution: 5 });

const answers = {
  usage() {
    const { user, system } = process.cpuUsage();
    return { cpuUs: user + system, kernelUs: system, residentBytes: process.memoryUsage.rss() };
  },
  async liveBytes() {
    (await import('node:v8')).setFlagsFromString('--expose-gc');
    (await import('node:vm')).runInNewContext('gc(); gc()');
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
  longestBlockMs: () => turns.max / 1e6,
  async startProfile() {
    session = new (await import('node:inspector/promises')).Session();
    session.connect();
    await session.post('Profiler.enable');
    await session.post('Profiler.start');
  },
  async stopProfile(file) {
    writeFileSync(file, JSON.stringify((await session.post('Profiler.stop')).profile));
  },
};

if (isMainThread) {
  // A server listens before it reads any room, and until then nobody waits for its event loop.
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...values) {
    if (process.env.WATCH_EVENT_LOOP) turns.enable();
    return listen.apply(this, values);
  };
  process.on('message', async ([question, detail]) => process.send([await answers[question](detail)]));
  process.on('disconnect', () => process.exit());
}
