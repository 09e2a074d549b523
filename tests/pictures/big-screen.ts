import { setTimeout as sleep } from 'node:timers/promises';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import type { Browser } from 'playwright-core';
import { playAsBot } from '../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { newGuest } from '../server/playing.fixture.ts';

/** The browser must take this name for the server's own address. */
export const HOST = 'arcade.example';

const NAMES = ['Ada', 'Kofi', 'Mei', 'Gustavo', 'Дарья', 'Noor', 'はるか', 'Oskar'];
/** The first games are given up early, to fill the standings. */
const SHORT_GAMES = 3;
const SHOT_AT_MS = 30_000;
const LAST_GAME_MS = SHOT_AT_MS + 15_000;
const LOOK_EVERY_MS = 250;

type Guest = Awaited<ReturnType<typeof newGuest>>;

/** Has bots play a real event of Knight versus, and gives a screenshot of its big screen. */
export async function photographBigScreen(browser: Browser, url: string): Promise<Buffer> {
  const host = await newGuest(url);
  const { id } = await host.post('events', {
    title: 'Friday cup',
    game: 'knight',
    mode: 'versus',
    minutes: 20,
  });
  const route = `events/${id}`;
  const guests = await Promise.all(NAMES.map(() => newGuest(url)));
  for (const [index, guest] of guests.entries()) await guest.post(`${route}/players`, { name: NAMES[index] });

  async function takePart(guest: Guest, index: number): Promise<void> {
    const played = new Set<string>();
    for (; ; await sleep(LOOK_EVERY_MS)) {
      const { status, you }: EventView = await guest.get(route);
      if (status !== 'running') return;
      if (!you?.room || played.has(you.room)) continue;
      played.add(you.room);
      await playAsBot({
        game: gameNamed('knight').game,
        level: 'person',
        dial: dialSocket(new URL(`${url}/api/rooms/${you.room}/socket`), guest.token),
        resignAtMs: played.size > SHORT_GAMES ? LAST_GAME_MS : 4000 - 400 * index,
        patienceMs: 60_000,
      });
    }
  }

  async function untilLeaderIsBusy(): Promise<void> {
    for (; ; await sleep(LOOK_EVERY_MS)) {
      const room = (await host.get(route)).standings.find(({ room }: { room: unknown }) => room)?.room;
      if (room && (await host.get(`rooms/${room}`)).timeMs > SHOT_AT_MS) return;
    }
  }

  await host.post(`${route}/start`);
  const playing = Promise.all(guests.map(takePart));
  await Promise.race([untilLeaderIsBusy(), playing]);
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, locale: 'en' });
  await page.goto(`http://${HOST}/${route}/screen`);
  await page.locator('.preview canvas').nth(1).waitFor();
  // Effects begin only with what happens after the page has joined.
  await sleep(2000);
  const shot = await page.screenshot();
  await page.close();
  await host.post(`${route}/end`);
  await playing;
  return shot;
}
