import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { WordsScene } from '@hoofbeat/words/rules/state.ts';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import { saveRuns } from '../../apps/server/src/store/runs.ts';
import { frames } from './browser.fixture.ts';

/** Puts a bot's run in a data folder, without taking the time that playing it would. A daily is of a past day. */
export async function storeRun(
  dataDir: string,
  game: string,
  mode: string,
  {
    seed = 1,
    lengthMs = 60_000,
    level = undefined as string | undefined,
    samples = [] as Replay['samples'],
    /** Where the server's result differs from the rules' own. */
    official = {} as Partial<Replay['result']>,
  } = {},
): Promise<Replay> {
  const replay = { ...(await botRun(gameNamed(game), { mode, level }, seed, lengthMs)), samples };
  const { header } = replay;
  const result = { ...replay.result, ...official };
  const occupants = result.scores.map(() => ({ player: null, name: null, bot: 'normal' }));
  const db = await openDatabase(dataDir);
  await saveRuns(db, [
    { header, occupants, result, countsAs: 'unranked', endedAt: Date.now(), file: writeReplay(replay) },
  ]);
  await db.destroy();
  return replay;
}

export function scoreAt({ header, secret, entries }: Replay, timeMs: number): number {
  const { rules } = gameNamed(header.game).game;
  const playhead = startPlayhead(rules, header, secret);
  playTo(playhead, entries, timeMs);
  return rules.scores(playhead.timeline.state)[0];
}

/** The start of the first stretch of this length in which nothing happens. */
export function quietFrom({ header, secret, entries, result }: Replay, lengthMs: number): number {
  const cues = [];
  playTo(startPlayhead(gameNamed(header.game).game.rules, header, secret), entries, result.durationMs, cues);
  return cues.find(({ atMs }, index) => cues[index + 1].atMs - atMs > lengthMs).atMs;
}

/** What the hard AI would play for the first seat. */
export async function bestWord(scene: WordsScene): Promise<string> {
  const bot = await gameNamed('words').createBot(
    { options: {} },
    { seat: 0, level: 'hard', random: seedRandom(1) },
  );
  // It makes its choice at the first look, and types it later.
  bot.decide(scene, 0);
  return bot.decide(scene, 10_000);
}

export const timeline = (page: Page) => page.getByRole('slider', { name: 'Position' });

export async function positionOf(page: Page): Promise<number> {
  await frames(page);
  return Number(await timeline(page).inputValue());
}

/** In every game's HUD the first figure is the score. */
export async function expectScore(page: Page, score: number): Promise<void> {
  const shown = page.locator('.board-hud .stat > b').first();
  await expect.poll(async () => Number((await shown.textContent())?.replace(/\D/g, ''))).toBe(score);
}
