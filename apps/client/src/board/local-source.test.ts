import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import { startTimeline } from '@hoofbeat/shared/engine/timeline.ts';
import { Direction } from '@hoofbeat/shared/helpers/grid.ts';
import { createSnakeBot } from '@hoofbeat/snake/bot.ts';
import snake from '@hoofbeat/snake/game.ts';
import { expect, test } from 'vitest';
import { localSource } from './local-source.ts';

function arena(botSeats: number[]) {
  const { header, secret } = seededRun(snake, 'arena', 3);
  const bots = [0, 1, 2, 3].map((seat) =>
    botSeats.includes(seat) ? createSnakeBot({ seat, level: 'normal', random: seedRandom(seat) }) : undefined,
  );
  return localSource({ header, bots, timeline: startTimeline(snake.rules, header, saltsFrom(secret)) });
}

test('bots play the same run at 30 and at 144 frames a second', () => {
  const [slow, fast] = [30, 144].map((rate) => {
    const source = arena([0, 1, 2, 3]);
    const cues = Array.from({ length: 20 * rate }, () => source.next(1000 / rate).cues).flat();
    return cues.filter(({ atMs }) => atMs < 19_000);
  });
  expect(slow.map(({ kind }) => kind)).toContain('eat');
  expect(fast).toEqual(slow);
});

test('the seat without a bot is played from here, and its commit shows on the next frame', async () => {
  const source = arena([0, 1, 3]);
  expect(await source.input?.commit(Direction.up)).toBeUndefined();
  expect(source.next(0).cues).toMatchObject([{ kind: 'turn', seat: 2 }]);
  expect(await source.input?.commit(Direction.down)).toBe('not-a-turn');
});
