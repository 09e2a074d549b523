import { pick } from '@hoofbeat/shared/engine/random.ts';
import { CUT_OFF_AFTER_MS, GRACE_MS } from '../../../apps/server/src/cluster/lease-keeper.ts';
import { LEASE_MS } from '../../../apps/server/src/cluster/leases.ts';
import type { Clock } from '../clock.ts';
import { near } from '../troubles.ts';
import type { Cluster } from './cluster.ts';
import { TIMEOUT_MS } from './database.ts';

const DAY_MS = 86_400_000;
/** The lease's own limits, and how long an absent player keeps a seat. */
const LIMITS_MS = [GRACE_MS, LEASE_MS, LEASE_MS + GRACE_MS, TIMEOUT_MS, CUT_OFF_AFTER_MS, 30_000];
/** A renewal that is due, and slow. */
const SLACK_MS = 1200;

interface Trouble {
  name: string;
  durationMs: number;
  end(): void;
  /** If nothing else goes wrong, a trouble up to this long costs no node its lease. */
  harmlessMs: number;
  /** Whose rooms the others are to take, if it lasts. */
  victim?: { url: string };
}

const aWhile = (clock: Clock) =>
  clock.oneIn(6) ? clock.between(10, 1000) : near(clock, pick(clock.random, LIMITS_MS));

/** Begins one trouble, just as each node opens a room in which nobody will play. */
export async function beginTrouble(cluster: Cluster): Promise<Trouble> {
  const { clock } = cluster;
  const player = await cluster.newPlayer();
  for (const node of cluster.serving) node.tryToOpen(player, 'snake', 'classic');
  await clock.pass(clock.between(0, 25));
  const durationMs = aWhile(clock);
  const node = pick(
    clock.random,
    cluster.nodes.filter(({ state }) => state !== 'dead'),
  );
  const fault = pick(clock.random, ['refuses', 'swallows']);
  const replaced = { end: () => cluster.startNode(), harmlessMs: 0, victim: node };
  const setFault = (of, value) => void Object.assign(of, { fault: value });

  function outage() {
    setFault(cluster, fault);
    return { end: () => setFault(cluster), harmlessMs: CUT_OFF_AFTER_MS - SLACK_MS };
  }
  const troubles = [
    outage,
    function kill() {
      node.kill();
      return replaced;
    },
    function shutDown() {
      node.shutDown();
      return replaced;
    },
    function freeze() {
      node.freeze();
      return { end: () => node.thaw(), harmlessMs: LEASE_MS - SLACK_MS, victim: node };
    },
    function partition() {
      setFault(node, fault);
      return { end: () => setFault(node), harmlessMs: LEASE_MS - SLACK_MS, victim: node };
    },
    function killAsTheClockSteps() {
      cluster.clockStepMs += pick(clock.random, [-DAY_MS, DAY_MS]);
      node.kill();
      return replaced;
    },
  ];
  const begin = node ? pick(clock.random, troubles) : outage;
  return { name: begin.name, durationMs, ...begin() };
}
