import { afterAll, expect, onTestFinished } from 'vitest';
import { testEventStories } from '../server/event-stories.fixture.ts';
import { startCluster } from './cluster.fixture.ts';
import { startPostgres } from './postgres.fixture.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

testEventStories(async () => {
  const cluster = await startCluster(await postgres.newDatabase());
  onTestFinished(cluster.stop);
  async function ownerOf(room: string) {
    const owned = await Promise.all(cluster.nodes.map(cluster.roomsOf));
    return cluster.nodes[owned.findIndex((rooms) => rooms.includes(room))];
  }
  return {
    url: cluster.url,
    async crash(room) {
      const victim = await ownerOf(room);
      await victim.kill('SIGKILL');
      await expect.poll(async () => ![victim, undefined].includes(await ownerOf(room))).toBe(true);
    },
  };
});
