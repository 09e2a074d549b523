import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../../apps/server/src/store/migrate.ts';
import { openSqlite } from '../../../apps/server/src/store/sqlite.ts';
import { Clock } from '../clock.ts';
import { Cluster } from './cluster.ts';
import { UNREACHABLE } from './database.ts';
import type { Node } from './node.ts';

// A rematch, or a room that is opened by a key, has the same id wherever it is asked for again.
const ID = 'again';

async function twoNodes() {
  const db = openSqlite(':memory:');
  onTestFinished(() => db.destroy());
  await migrate(db);
  const clock = new Clock(1);
  const cluster = new Cluster(clock, db);
  cluster.startNode();
  cluster.startNode();
  await clock.until(() => cluster.serving.length === 2, 'the nodes');
  const player = await cluster.newPlayer();
  const open = ({ arcade }: Node) =>
    arcade.openRoom({ game: 'snake', mode: 'classic' }, player, 'here', ID).catch((error) => error);

  /** Holds back the answer to a node's next such operation. With `arrives: false`, the database never gets it. */
  function hold({ operations }: Node, name: string, { arrives = true } = {}) {
    const operation = operations[name];
    const held = { isReached: false, answer() {}, fail() {} };
    operations[name] = async (...values) => {
      operations[name] = operation;
      const answer = arrives ? await operation(...values) : undefined;
      return new Promise((resolve, reject) =>
        Object.assign(held, {
          isReached: true,
          answer: () => resolve(answer),
          fail: () => reject(UNREACHABLE),
        }),
      );
    };
    return held;
  }

  /** Does something after the node has adopted the room, and before it has rebuilt it. */
  async function whileAdopting(node: Node, work: () => void) {
    const reading = hold(node, 'readLiveRooms');
    await clock.until(() => reading.isReached, 'the adoption');
    work();
    await clock.pass(2000);
    reading.answer();
    await clock.pass(1000);
  }

  const expectOwner = ({ keeper }: Node) =>
    expect([[...cluster.owners], cluster.isSettled, cluster.failures]).toEqual([[[ID, keeper.id]], true, []]);

  return { clock, cluster, nodes: cluster.nodes, open, hold, whileAdopting, expectOwner };
}

test('a claim that was stored, but whose answer was lost, leaves no room', async () => {
  const { clock, cluster, nodes, open, hold } = await twoNodes();
  const claim = hold(nodes[0], 'claimRoom');
  open(nodes[0]);
  await clock.until(() => claim.isReached, 'the claim');
  expect(cluster.owners.has(ID)).toBe(true);
  claim.fail();
  await clock.pass(1000);
  expect(cluster.owners.has(ID)).toBe(false);
});

test("a claim that fails late spares another node's room of that id, which it has adopted", async () => {
  const { clock, nodes, open, hold, whileAdopting, expectOwner } = await twoNodes();
  const [first, second] = nodes;
  const claim = hold(first, 'claimRoom', { arrives: false });
  open(first);
  await clock.until(() => claim.isReached, 'the claim');
  open(second);
  await clock.until(() => second.arcade.rooms.live.has(ID), 'the room');
  second.shutDown();
  await whileAdopting(first, () => claim.fail());
  expectOwner(first);
});

test.for(['fail', 'answer'])(
  'a claim that outlasts its lease, only to %s, spares its own room, which its node has adopted',
  async (outcome) => {
    const { clock, nodes, open, hold, whileAdopting, expectOwner } = await twoNodes();
    const [first, second] = nodes;
    const claim = hold(first, 'claimRoom');
    open(first);
    await clock.until(() => claim.isReached, 'the claim');
    first.freeze();
    await clock.until(() => second.arcade.rooms.live.has(ID), 'the takeover');
    second.shutDown();
    first.thaw();
    await whileAdopting(first, () => claim[outcome]());
    expectOwner(first);
  },
);

test('a discard that is written twice spares a later room of that id, which its node has adopted', async () => {
  const { clock, nodes, open, hold, whileAdopting, expectOwner } = await twoNodes();
  const [first, second] = nodes;
  const { rooms } = first.arcade;
  open(first);
  await clock.pass(1000);
  const flush = hold(first, 'flush');
  rooms.abandon(rooms.live.get(ID));
  await clock.until(() => flush.isReached, 'the discard');
  open(second);
  await clock.until(() => second.arcade.rooms.live.has(ID), 'the room');
  second.shutDown();
  await whileAdopting(first, () => flush.fail());
  expectOwner(first);
});
