import { below, defineGame, z } from 'hoofbeat/rules';
import { rules, slidingBlock } from './rules.ts';

export default defineGame({
  name: 'tower',
  modes: { classic: {}, daily: { daily: true } },
  commit: z.literal('drop'),
  rules,
  // The bot plays on the home page and records the golden replays. Now and then it drops too soon.
  createBot: (_setup, { random }) => ({
    everyMs: 20,
    decide(tower) {
      const error = Math.abs(slidingBlock(tower).left - tower.floors[0].left);
      const isReady = !tower.slide || tower.timeMs - tower.slide.sinceMs > 300;
      return isReady && error <= (below(random, 6) === 0 ? 24 : 5) ? 'drop' : undefined;
    },
  }),
});
