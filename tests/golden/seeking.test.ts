import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPlayback } from '../../apps/client/src/replay/playback.ts';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { withAimTrail } from './aim-trail.ts';

const kinds = hostedGames.flatMap(({ game }) => Object.keys(game.modes).map((mode) => [game.name, mode]));

test.for(kinds)(
  'in %s %s, any route to a time gives the scene that playing there gives',
  async ([name, mode]) => {
    const hosted = gameNamed(name);
    const { rules } = hosted.game;
    const replay = await botRun(hosted, { mode }, 1, 120_000);
    const playback = createPlayback(rules, replay);
    const move = fc.tuple(
      fc.constantFrom('seek', 'step', 'next', 'toggle'),
      fc.integer({ min: -2000, max: 2000 }),
    );
    fc.assert(
      fc.property(fc.nat(playback.durationMs), fc.array(move), (startMs, moves) => {
        playback.seek(startMs);
        for (const [action, byMs] of moves)
          playback[action]({ seek: playback.timeMs + 10 * byMs, next: Math.abs(byMs) }[action] ?? byMs);
        const { scene, timeMs } = playback.next(0);
        fc.pre(timeMs > 0);
        const played = startPlayhead(rules, replay.header, replay.secret);
        playTo(played, replay.entries, playback.timeMs);
        expect(scene).toEqual(rules.scene(played.timeline.state));
      }),
      { seed: 1, numRuns: 30 },
    );
  },
);

test('160 seconds of Knight with an aim trail take less than 2 KB', async () => {
  const runs = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((seed) => botRun(gameNamed('knight'), { mode: 'endless' }, seed, 160_000)),
  );
  const whole = runs.filter(({ result }) => result.durationMs === 160_000);
  expect(whole).not.toEqual([]);
  for (const replay of whole) expect(writeReplay(withAimTrail(replay)).length).toBeLessThan(2000);
});
