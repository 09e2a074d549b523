import { sql } from 'kysely';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  adoptRooms,
  claimRoom,
  findOwner,
  giveUpLease,
  LEASE_MS,
  renewLease,
  revokeLease,
  takeLease,
  underLease,
} from '../../apps/server/src/cluster/leases.ts';
import { POSTGRES } from '../../apps/server/src/cluster/operations.ts';
import { fileJournal, writeFlush } from '../../apps/server/src/store/journal.ts';
import { readLiveRooms, readPages } from '../../apps/server/src/store/live-rooms.ts';
import { openPostgres } from '../../apps/server/src/store/postgres.ts';
import { testEventsContract } from '../server/events-contract.fixture.ts';
import { commitsIn, NO_NEWS, pageOf, SECRET, sketchOpening } from '../server/journal-contract.fixture.ts';
import { testProgramsContract } from '../server/programs-contract.fixture.ts';
import { testProgressContract } from '../server/progress-contract.fixture.ts';
import { testStoreContract } from '../server/store-contract.fixture.ts';
import { testTriesContract } from '../server/tries-contract.fixture.ts';
import { startPostgres } from './postgres.fixture.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

// Thousands of small commits need not each wait for the disk.
const open = async () => openPostgres(`${await postgres.newDatabase()}?options=-c+synchronous_commit=off`);

describe('the programs contract', () => testProgramsContract(open));
describe('the progress contract', () => testProgressContract(open));
describe('the tries contract', () => testTriesContract(open));
describe('the events contract', () => testEventsContract(open));
describe('the store contract', () => testStoreContract(open));

test('eight that start together migrate once', async () => {
  const url = await postgres.newDatabase();
  const opened = await Promise.all(Array.from({ length: 8 }, () => openPostgres(url)));
  for (const db of opened) {
    expect(await db.selectFrom('locks').selectAll().execute()).toHaveLength(2);
    await db.destroy();
  }
});

describe('leases', () => {
  const on = (db) => ({ db, dialect: POSTGRES });

  async function twoNodes() {
    const db = await open();
    onTestFinished(() => db.destroy());
    const [first, second] = [
      await takeLease(on(db), 'http://first'),
      await takeLease(on(db), 'http://second'),
    ];
    await claimRoom(on(db), first, sketchOpening('room'));
    const flush = (node: number, news) =>
      underLease(on(db), node, (tx) => writeFlush(tx, { ...NO_NEWS, ...news }, node));
    const setExpiry = (node: number, expires_at: number) =>
      db.updateTable('nodes').set({ expires_at }).where('id', '=', node).execute();
    return { db, first, second, flush, setExpiry };
  }

  async function adoptCommits(db, node: number) {
    expect(await adoptRooms(on(db), node)).toEqual(['room']);
    return commitsIn(await readPages(db, 'room'));
  }

  test('a room has one owner, and no other node changes or ends it', async () => {
    const { db, first, second, flush } = await twoNodes();
    expect(await claimRoom(on(db), second, sketchOpening('room', 'bo'))).toBe(false);
    await flush(second, {
      openings: [sketchOpening('room', 'bo')],
      pages: [[0, JSON.stringify([pageOf('room', 0)])]],
    });
    await flush(second, { discarded: [['room', SECRET]] });
    await underLease(on(db), second, fileJournal);
    expect(await findOwner(on(db), 'room')).toEqual({ id: first, url: 'http://first' });
    await giveUpLease(on(db), first);
    const [{ opening }] = await readLiveRooms(db, await adoptRooms(on(db), second));
    expect([JSON.parse(opening).opener, await readPages(db, 'room')]).toEqual(['ada', []]);
  });

  test('a lease is revoked only once it has lapsed, and then allows no write', async () => {
    const { db, first, second, flush, setExpiry } = await twoNodes();
    // On a clock that stands still, so that the lease cannot lapse meanwhile.
    await setExpiry(first, LEASE_MS);
    await revokeLease({ db, dialect: { ...POSTGRES, nowMs: () => sql`0` } }, first);
    await flush(first, { pages: [[0, JSON.stringify([pageOf('room', 0)])]] });
    await setExpiry(first, 0);
    await revokeLease(on(db), first);
    expect(await findOwner(on(db), 'room')).toBe('nobody');
    expect(await renewLease(on(db), first)).toMatchObject({ nodes: [{ id: second }], hasOrphans: true });
    for (const write of [
      () => flush(first, { pages: [[0, JSON.stringify([pageOf('room', 1)])]] }),
      () => underLease(on(db), first, fileJournal),
      () => claimRoom(on(db), first, sketchOpening('another')),
      () => adoptRooms(on(db), first),
    ])
      await expect(write()).rejects.toThrow('lost its lease');
    expect(await adoptCommits(db, second)).toEqual([0]);
  });

  /** Writes a page, and stands still before the commit until `wake` is called. */
  async function freezeInFlush(db, node: number) {
    let wake: () => void;
    let flushed: Promise<string>;
    await new Promise((frozen) => {
      flushed = underLease(on(db), node, async (tx) => {
        await writeFlush(tx, { ...NO_NEWS, pages: [[0, JSON.stringify([pageOf('room', 0)])]] }, node);
        await new Promise((resolve) => {
          wake = resolve;
          frozen();
        });
      }).then(
        () => 'stored',
        () => 'failed',
      );
    });
    return { wake, flushed };
  }

  test('a node that is frozen inside a flush holds up no takeover, and its flush fails', async () => {
    const { db, first, second, setExpiry } = await twoNodes();
    const { wake, flushed } = await freezeInFlush(db, first);
    await setExpiry(first, 0);
    await revokeLease(on(db), first);
    wake();
    expect(await flushed).toBe('failed');
    expect(await adoptCommits(db, second)).toEqual([]);
  });

  test('the end of a lease waits for a flush in progress, and hands its page on', async () => {
    const { db, first, second } = await twoNodes();
    const { wake, flushed } = await freezeInFlush(db, first);
    const ended = giveUpLease(on(db), first);
    await expect
      .poll(async () => (await sql`select from pg_locks where not granted`.execute(db)).rows)
      .toHaveLength(1);
    wake();
    await ended;
    expect([await flushed, await adoptCommits(db, second)]).toEqual(['stored', [0]]);
  });

  test('pages keep their order from owner to owner', async () => {
    const { db, first, second, flush } = await twoNodes();
    for (const n of [0, 1, 2]) await flush(first, { pages: [[0, JSON.stringify([pageOf('room', n)])]] });
    await giveUpLease(on(db), first);
    await adoptRooms(on(db), second);
    await flush(second, { pages: [[0, JSON.stringify([pageOf('room', 3)])]] });
    await giveUpLease(on(db), second);
    expect(await adoptCommits(db, await takeLease(on(db), 'http://third'))).toEqual([0, 1, 2, 3]);
  });

  test('the survivors share the orphans', async () => {
    const { db, first, second } = await twoNodes();
    const third = await takeLease(on(db), 'http://third');
    for (let n = 0; n < 9; n++) await claimRoom(on(db), first, sketchOpening(`room${n}`));
    await giveUpLease(on(db), first);
    const shares = await Promise.all([second, third].map((node) => adoptRooms(on(db), node)));
    expect(shares.map(({ length }) => length)).toEqual([5, 5]);
    expect(new Set(shares.flat()).size).toBe(10);
  });
});
