import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import snake from '@hoofbeat/snake/game.ts';
import { expect, test } from 'vitest';
import { adaptRules } from './adapter.ts';

test('adapters change scenes and cues one after the other, and leave the run as it was', () => {
  const adapters = [
    {
      scene: (old) => ({ side: old.size }),
      cue: (old) => (old.kind === 'turn' ? [] : { ...old, kind: `${old.kind}!` }),
    },
    { scene: (old) => ({ sides: [old.side] }) },
    { cue: (old) => ({ ...old, kind: `${old.kind}?` }) },
  ];
  const adapted = { ...snake, rules: adapters.reduce(adaptRules, snake.rules) };
  const run = seededRun(snake, 'classic', 1);
  const bots = [{ everyMs: 100, decide: () => 0 }];
  const out = [];
  expect(playOffline(adapted, run, bots, { out })).toEqual(playOffline(snake, run, bots));
  expect(out.map(({ kind }) => kind)).toEqual(['crash!?', 'end!?']);
  expect(adapted.rules.scene(adapted.rules.start(run.header))).toEqual({ sides: [24] });
});
