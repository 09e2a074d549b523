import { setTimeout as sleep } from 'node:timers/promises';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import type { Page } from 'playwright-core';
import { gameNamed } from '../../../apps/server/src/games/find.ts';
import { findProp } from '../../browser/props.fixture.ts';
import { FIRST_BOARDS, PLAYABLE, withVisitors } from '../load/stand.ts';
import type { Plan } from '../plan.ts';
import { median, printTable, type Row } from '../report.ts';

const ROUND_TRIPS_MS = [0, 100, 300];
const INPUTS = 8;
/** Long enough for the last input to be sealed. */
const LAST_SEAL_MS = 1500;

/** Notes, for each key that commits, how long it takes until a frame has the cue. It runs in the page. */
function listen({ feed, room, cueKind }): void {
  const probe = { feed, room, shown: [], frames: 0, pressedAtMs: undefined };
  Object.assign(window, { probe });
  addEventListener(
    'keydown',
    () => Object.assign(probe, { frames: 0, pressedAtMs: performance.now() }),
    true,
  );
  feed.onFrame(({ cues, scene }) => {
    probe.frames++;
    const shows = cueKind
      ? cues.some(({ kind }) => kind === cueKind)
      : scene.plays.length > probe.shown.length;
    if (!shows || probe.pressedAtMs === undefined) return;
    probe.shown.push({ frames: probe.frames, tookMs: performance.now() - probe.pressedAtMs });
    probe.pressedAtMs = undefined;
  });
}

/** Each makes one input, with its last key. A word shows in the scene. */
const PLAYERS: Record<string, { cue?: string; act(page: Page, index: number, seed: number): Promise<void> }> =
  {
    snake: {
      cue: 'turn',
      async act(page, index) {
        await sleep(200);
        await page.keyboard.press(['ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight'][index % 4]);
      },
    },
    knight: {
      cue: 'hop',
      async act(page) {
        await sleep(500);
        for (const key of ['ArrowLeft', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
      },
    },
    words: {
      async act(page, _index, seed) {
        await page.locator('.words-entry[data-ready="true"]').waitFor();
        const [header, scene] = await page.evaluate(() => [probe.feed.source.header, probe.feed.frame.scene]);
        const bot = await gameNamed('words').createBot(header, {
          seat: 0,
          level: 'normal',
          random: seedRandom(seed),
        });
        // The first look chooses the word, and a later one types it.
        bot.decide(scene, 0);
        await page.keyboard.type(String(bot.decide(scene, Infinity)));
        await page.keyboard.press('Enter');
      },
    },
  };

async function measure(page: Page, game: string, seed: number): Promise<Row> {
  const { cue, act } = PLAYERS[game];
  await page.locator(PLAYABLE).waitFor();
  const [feed, room] = await Promise.all(['feed', 'room'].map((name) => page.evaluateHandle(findProp, name)));
  await page.evaluate(listen, { feed, room, cueKind: cue });
  for (let index = 0; index < INPUTS; index++) {
    await act(page, index, seed);
    await page.waitForFunction((count) => probe.shown.length > count, index, { polling: 50 });
  }
  await sleep(LAST_SEAL_MS);
  const { shown, corrections } = await page.evaluate(() => ({
    shown: probe.shown,
    corrections: probe.room.connection.corrections + probe.room.connection.desyncs,
  }));
  return {
    'Most frames': Math.max(...shown.map(({ frames }) => frames)),
    'Median, ms': median(shown.map(({ tookMs }) => tookMs)),
    Corrections: corrections,
  };
}

export const run = ({ seed }: Plan): Promise<void> =>
  withVisitors(async (visit) => {
    const rows: Row[] = [];
    for (const [game, mode] of Object.entries(FIRST_BOARDS)) {
      for (const roundTripMs of ROUND_TRIPS_MS) {
        const figures = await visit(roundTripMs, async (page) => {
          await page.goto(`/play/${game}/${mode}`);
          return measure(page, game, seed);
        });
        rows.push({ Game: game, 'Round trip, ms': roundTripMs, ...figures });
      }
    }
    printTable(
      'From a key to the frame that shows it (targets: 1 frame, or one round trip for a word)',
      rows,
    );
  });
