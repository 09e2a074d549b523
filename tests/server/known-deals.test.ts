import type { Deal } from '@hoofbeat/shared/engine/header.ts';
import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { findFault } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay, writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { expect, test } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { studyReplay } from '../../apps/server/src/sharing/study.ts';

/** Each seed has luck, salts and timing of its own. */
async function play(name: string, mode: string, level: string, seed: number, deal?: Deal) {
  const hosted = gameNamed(name);
  const run = seededRun(hosted.game, mode, seed, deal && { deal });
  const bot = await hosted.createBot(run.header, { seat: 0, level, random: seedRandom(seed) });
  const cues = [];
  const replay = playOffline(hosted.game, run, [bot], { out: cues, resignAtMs: 100_000 });
  return { replay, cues, ...studyReplay(hosted.game.rules, replay) };
}

const apples = (cues) => cues.flatMap(({ kind, cell }) => (kind === 'eat' || kind === 'rot' ? cell : []));
const pawns = (cues) =>
  cues.flatMap(({ kind, piece }) => (kind === 'spawn' && piece.kind === 'pawn' ? piece.square : []));

/** Of the first 30 things that two runs were dealt. A taken cell or square moves one. */
const shareAlike = (ours: unknown[], theirs: unknown[]): number =>
  ours.slice(0, 30).filter((one, index) => one === theirs[index]).length / 30;

test.for([
  ['snake', 'classic', 'normal', 'hard', apples],
  ['snake', 'daily', 'normal', 'hard', apples],
  ['knight', 'endless', 'fast', 'person', pawns],
  ['knight', 'campaign', 'fast', 'person', pawns],
] as const)(
  'a challenge in %s %s deals what its run was dealt, at any pace',
  async ([game, mode, ours, theirs, dealt]) => {
    const made = await play(game, mode, ours, 1);
    const answer = await play(game, mode, theirs, 2, made.deal);
    const stranger = await play(game, mode, theirs, 2);
    expect(shareAlike(dealt(made.cues), dealt(answer.cues))).toBeGreaterThan(0.7);
    expect(shareAlike(dealt(made.cues), dealt(stranger.cues))).toBeLessThan(0.4);
    expect(answer.deal).toEqual(made.deal);
    expect(findFault(gameNamed(game).game, readReplay(writeReplay(answer.replay)))).toBeUndefined();
    expect(made.gains.reduce((sum, gain) => sum + gain)).toBe(made.replay.result.scores[0]);
  },
);

test("a known deal keeps Knight's waves apart from its drops, which come as they are earned", async () => {
  const { deal } = await play('knight', 'endless', 'fast', 1);
  expect(Object.keys(deal.draws)).toEqual(['', 'drops']);
  const unplayed = { seed: 5, day: null, draws: {} };
  const [quick, slow] = [
    await play('knight', 'endless', 'fast', 1, unplayed),
    await play('knight', 'endless', 'person', 2, unplayed),
  ];
  expect(shareAlike(pawns(quick.cues).slice(20), pawns(slow.cues).slice(20))).toBeGreaterThan(0.7);
});
