import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../apps/server/src/store/postgres.ts';
import { testModerationContract } from '../server/moderation-contract.fixture.ts';
import { deviceAt, moderateOn, moderatorBy, spendLink } from '../server/moderator.fixture.ts';
import { newGuest } from '../server/playing.fixture.ts';
import { followTopic } from '../server/topics.fixture.ts';
import { startCluster } from './cluster.fixture.ts';
import { startPostgres } from './postgres.fixture.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

describe('the moderation contract', () =>
  testModerationContract(async () =>
    openPostgres(`${await postgres.newDatabase()}?options=-c+synchronous_commit=off`),
  ));

test('a link, a report, a rule and a revocation on one node hold on another', async () => {
  const cluster = await startCluster(await postgres.newDatabase(), { size: 2 });
  onTestFinished(cluster.stop);
  const urls = cluster.nodes.map(({ url }) => url);
  const moderate = moderateOn(cluster.nodes[0], { DATABASE_URL: cluster.databaseUrl });
  const link = (await moderate('link', 'Kim')).stdout.trim();
  expect(urls).toContain(new URL(link).origin);
  const { cookie } = await moderatorBy(urls[0], link);
  expect((await spendLink(urls[1], link)).body.code).toBe('link-used');

  const reports = followTopic(`${urls[1]}/api/moderation/reports`, undefined, { cookie });
  await expect.poll(() => reports.latest()?.total).toBe(0);
  const [ada, bo] = [await newGuest(urls[0]), await newGuest(urls[0])];
  await bo.post('reports', { player: ada.id, reason: 'name' });
  await expect.poll(() => reports.latest().total).toBe(1);
  await deviceAt(urls[1], cookie).take({ kind: 'block', name: 'Smith' });
  expect((await ada.call('PATCH', 'me', { name: 'SMITH' })).body.code).toBe('name-blocked');

  await moderate('revoke', 'Kim');
  expect((await reports.closed).reason).toBe('not-a-moderator');
});
