import pLimit from 'p-limit';
import { type Flush, NO_NODE, writeFiled, writeFlush } from '../store/journal.ts';
import type { Opening } from '../store/journal-pages.ts';
import { type FinishedRun, writeRuns } from '../store/runs.ts';
import { type Lane, operationsBy } from '../store/store.ts';
import type { Database } from '../store/tables.ts';
import {
  adoptRooms,
  claimRoom,
  findOwner,
  giveUpLease,
  type LeaseDialect,
  listNodes,
  renewLease,
  revokeLease,
  takeLease,
  underLease,
} from './leases.ts';

/** Statement by statement, a crowd's views would all end together, and their answers would hold up seals. */
export const BROWSED_AT_ONCE = 2;

/** The store, with its journal under a node's lease. `poolOf` gives each lane's connections. */
export function leasedOperations(poolOf: (lane: Lane) => Database, dialect: LeaseDialect) {
  const on = (lane: Lane) => ({ db: poolOf(lane), dialect });
  const [lookups, journal, arrivals, results] = [on('lookups'), on('journal'), on('arrivals'), on('results')];
  const inTurn = pLimit(BROWSED_AT_ONCE);
  const { read, write } = operationsBy((lane, operation) =>
    lane === 'browsing' ? inTurn(operation, poolOf(lane)) : operation(poolOf(lane)),
  );
  let node = NO_NODE;

  return {
    ...read,
    ...write,
    flush: (flush: Flush) => underLease(journal, node, (tx, held) => writeFlush(tx, flush, held)),
    saveRuns: (runs: FinishedRun[]) => underLease(results, node, (tx) => writeRuns(tx, runs)),
    fileShard: (shard: number) => underLease(results, node, (tx, held) => writeFiled(tx, held, shard)),
    /** It needs the lease too, or a run that is refused for want of one would be taken for faulty. */
    async probeWrite(): Promise<void> {
      await write.probeWrite();
      await underLease(results, node, async () => {});
    },
    async takeLease(ownUrl: string): Promise<number> {
      node = await takeLease(journal, ownUrl);
      return node;
    },
    renewLease: () => renewLease(journal, node),
    giveUpLease: () => giveUpLease(journal, node),
    revokeLease: (other: number) => revokeLease(journal, other),
    adoptRooms: () => adoptRooms(journal, node),
    claimRoom: (opening: Opening) => claimRoom(arrivals, node, opening),
    listNodes: () => listNodes(lookups),
    findOwner: (room: string) => findOwner(lookups, room),
  };
}
