import { seedRandom } from 'hoofbeat/rules';
import { playOffline, playTo, seededRun, startPlayhead } from 'hoofbeat/testing';
import { expect, test } from 'vitest';
import knight from '../game.ts';
import { GOALS } from '../goals.ts';
import texts from '../locales/progress.en.json';
import { KNIGHTS } from '../rules/campaign/knights.ts';
import { RANKS } from '../rules/campaign/ranks.ts';
import { ITEM_IDS } from '../rules/item-ids.ts';
import { describeChanges } from './changes.ts';

const textAt = (key: string) => key.split('.').reduce((part, name) => part?.[name], texts);

test.for(Object.entries(KNIGHTS))(
  'the %s has a strength and a drawback, each with a text',
  ([, { changes }]) => {
    const described = describeChanges(changes);
    expect([...new Set(described.map(({ helps }) => helps))]).toEqual([true, false]);
    expect(described.filter(({ key }) => !textAt(key))).toEqual([]);
  },
);

test.for(RANKS.slice(1))('$hardship has a name, and only drawbacks with texts', ({ hardship, changes }) => {
  expect(texts.hardships).toHaveProperty(hardship);
  expect(describeChanges(changes).filter(({ key, helps }) => helps || !textAt(key))).toEqual([]);
});

test('every knight and rank but the first has one goal, and every goal a text', () => {
  for (const [option, [, ...locked]] of Object.entries(knight.modes.campaign.options))
    expect(
      Object.values(GOALS)
        .flatMap(({ unlocks }) => unlocks?.[option] ?? [])
        .sort(),
    ).toEqual(locked.sort());
  expect(Object.keys(texts.goals).sort()).toEqual(Object.keys(GOALS).sort());
});

test('no item counts toward a goal', () => {
  expect(Object.values(GOALS).filter(({ feat }) => ITEM_IDS.includes(feat))).toEqual([]);
});

test('play with what is open at first meets a goal for every knight, and for the second rank', async () => {
  const runs = [];
  for (const mode of ['campaign', 'endless']) {
    for (let seed = 1; seed <= 6; seed++) {
      const run = seededRun(knight, mode, seed);
      const bot = await knight.createBot(run.header, { seat: 0, level: 'expert', random: seedRandom(seed) });
      const { entries, result } = playOffline(knight, run, [bot]);
      const playhead = startPlayhead(knight.rules, run.header, run.secret);
      playTo(playhead, entries, result.durationMs);
      runs.push(knight.rules.feats(playhead.timeline.state, 0));
    }
  }
  const met = Object.values(GOALS).filter(({ feat, best, total }) => {
    const counts = runs.map((feats) => feats[feat] ?? 0);
    return best ? Math.max(...counts) >= best : counts.reduce((a, b) => a + b) >= (total ?? 1);
  });
  const unlocked = met.flatMap(({ unlocks = {} }) => Object.values(unlocks));
  expect(unlocked.sort()).toEqual(['2', ...Object.keys(KNIGHTS).slice(1)].sort());
});
