import { seedRandom } from 'hoofbeat/rules';
import { saltsFrom, seededRun, startTimeline } from 'hoofbeat/testing';
import { expect, test } from 'vitest';
import { localSource } from '../../../apps/client/src/board/local-source.ts';
import { createSnakeBot } from '../bot.ts';
import snake from '../game.ts';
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
