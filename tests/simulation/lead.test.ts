import { expect, test } from 'vitest';
import { seatPlayers } from './scene.fixture.ts';

test('one ping that is held up does not send a player ahead of the others', async () => {
  const { clock, network, pages } = await seatPlayers('snake', 'arena', { roundTripsMs: [40, 40, 40, 40] });
  await clock.until(() => pages.every(({ connection }) => connection.phase === 'playing'), 'the countdown');
  for (const page of pages) page.play('hard');
  network.stall(4000, ['up']);
  await clock.pass(8000);
  expect(pages[0].connection.phase).toBe('playing');
  expect(Math.abs(pages[0].timeMs - pages[1].timeMs)).toBeLessThan(100);
});

test('on a link that is always slow a player leads by what the lag of the room does not cover', async () => {
  const { clock, pages } = await seatPlayers('snake', 'arena', { roundTripsMs: [800, 40, 40, 40] });
  await clock.until(() => pages.every(({ connection }) => connection.phase === 'playing'), 'the countdown');
  await clock.pass(500);
  expect(pages[0].timeMs - pages[1].timeMs).toBeGreaterThan(150);
});
