import type { FastifyBaseLogger } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { RoomsMonitor } from './rooms/rooms.ts';

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 1, 5];

export interface Metrics extends RoomsMonitor {
  registry: Registry;
}

export function createMetrics(logger: FastifyBaseLogger, countRooms: () => Map<string, number>): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `hoofbeat_${name}`, help, registers: [registry] });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  new Gauge({
    ...named('rooms', 'Live rooms'),
    labelNames: ['status'],
    collect() {
      const counts = countRooms();
      for (const status of ['waiting', 'playing', 'paused']) this.set({ status }, counts.get(status) ?? 0);
    },
  });
  const sealLag = new Histogram({
    ...named('seal_lag_seconds', "From a sweep's seals falling due to the sending of its last"),
    buckets: SECONDS,
  });
  const storeLatency = new Histogram({
    ...named('store_latency_seconds', 'Time to store one flush'),
    buckets: SECONDS,
  });
  const failures = new Counter(
    named('failures_total', 'Flushes and lease renewals that failed, and rooms that were stopped'),
  );
  const counters = {
    correction: new Counter(named('corrections_total', 'Commits that were moved or refused')),
    desync: new Counter(named('desyncs_total', "Clients whose state differed from the server's")),
  };
  return {
    registry,
    count: (event) => counters[event].inc(),
    sealed: (lagMs) => sealLag.observe(lagMs / 1000),
    stored: (tookMs) => storeLatency.observe(tookMs / 1000),
    failed(what, err, room) {
      failures.inc();
      logger.error({ err, room }, what);
    },
  };
}
