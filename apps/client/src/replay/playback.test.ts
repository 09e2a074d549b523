import { Track } from '@hoofbeat/shared/engine/log.ts';
import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { createSnakeBot } from '@hoofbeat/snake/bot.ts';
import snake from '@hoofbeat/snake/game.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPlayback } from './playback.ts';

const cues = [];
const bot = createSnakeBot({ seat: 0, level: 'hard', random: seedRandom(1) });
const replay = playOffline(snake, seededRun(snake, 'classic', 1), [bot], { out: cues, resignAtMs: 60_000 });

function sceneAt(timeMs: number) {
  const playhead = startPlayhead(snake.rules, replay.header, replay.secret);
  playTo(playhead, replay.entries, timeMs);
  return snake.rules.scene(playhead.timeline.state);
}

test('seeking by any route gives the scene that playing there gives, in silence', () => {
  const playback = createPlayback(snake.rules, replay);
  fc.assert(
    fc.property(fc.integer({ min: -5000, max: playback.durationMs + 5000 }), (toMs) => {
      playback.seek(toMs);
      const scene = sceneAt(Math.max(0, Math.min(toMs, playback.durationMs)));
      expect(playback.next(16)).toMatchObject({ scene, cues: [], jumped: true });
      expect(playback.next(700).jumped).toBe(false);
    }),
    { seed: 1 },
  );
});

test.each([0.25, 1, 8])(
  'at speed %d every cue comes once, and the end can be played from the start',
  (speed) => {
    const playback = Object.assign(createPlayback(snake.rules, replay), { speed });
    for (let showing = 0; showing < 2; showing++) {
      const shown = [];
      while (playback.playing) shown.push(...playback.next(33.3).cues);
      expect(shown).toEqual(cues);
      playback.toggle();
    }
  },
);

test('a pause holds the run and its effects', () => {
  const playback = createPlayback(snake.rules, replay);
  playback.seek(1000);
  playback.next(16);
  playback.toggle();
  expect(playback.next(16)).toMatchObject({ timeMs: 1000, elapsedMs: 0 });
});

test('the aim is the latest sample, also after seeking back', () => {
  const samples = [
    [100, Track.aim, 7],
    [200, Track.mark, 0],
    [300, Track.aim, 9],
  ];
  const playback = createPlayback(snake.rules, { ...replay, samples });
  const aims = [350, 250, 50].map((toMs) => {
    playback.seek(toMs);
    return playback.next(0).aim;
  });
  expect(aims).toEqual([9, 7, undefined]);
});

test('steps add up between frames, play their cues going forward, and are silent going back', () => {
  const playback = createPlayback(snake.rules, replay);
  const { atMs } = cues.find(({ kind }) => kind === 'eat');
  playback.seek(atMs - 150);
  playback.next(0);
  playback.step(100);
  playback.step(100);
  expect(playback.next(16)).toMatchObject({
    scene: sceneAt(atMs + 50),
    cues: cues.filter((cue) => cue.atMs > atMs - 150 && cue.atMs <= atMs + 50),
  });
  playback.step(-100);
  expect(playback.next(16)).toMatchObject({ scene: sceneAt(atMs - 50), cues: [], jumped: true });
  expect(playback.next(16)).toMatchObject({ timeMs: atMs - 50, stop: 'paused' });
});
