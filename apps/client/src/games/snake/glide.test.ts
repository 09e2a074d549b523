import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import { startTimeline } from '@hoofbeat/shared/engine/timeline.ts';
import { createSnakeBot } from '@hoofbeat/shared/games/snake/bot.ts';
import { snake } from '@hoofbeat/shared/games/snake/game.ts';
import { expect, test } from 'vitest';
import { localSource } from '../../board/local-source.ts';
import { pointAlong } from './glide.ts';

test('neither head nor tail ever jumps, through the start, turns and meals', () => {
  const { header, secret } = seededRun(snake, 'classic', 5);
  const bots = [createSnakeBot({ seat: 0, level: 'hard', random: seedRandom(5) })];
  const source = localSource({
    header,
    bots,
    timeline: startTimeline(snake.rules, header, saltsFrom(secret)),
  });
  const ends = Array.from({ length: 2000 }, () => {
    const { scene } = source.next(10);
    return [0, scene.snakes[0].body.length - 1].map((cells) => pointAlong(scene.snakes[0], scene, cells));
  });
  const moves = ends
    .slice(1)
    .flatMap((points, frame) =>
      points.map(({ x, y }, end) => Math.hypot(x - ends[frame][end].x, y - ends[frame][end].y)),
    );
  expect(source.next(0).scene.snakes[0].score).toBeGreaterThan(3);
  expect(Math.max(...moves)).toBeLessThan(0.15);
});
