import { requireGame } from '@hoofbeat/builder/definition.ts';
import { expect, test } from 'vitest';
import climb from './climb/game.ts';

const withMode = (changes) => ({ modes: { peak: { ...climb.modes.peak, ...changes } } });
const withGoal = (changes) => ({ goals: { aim: { feat: 'won', ...changes } } });

test.for([
  [withMode({ options: { grade: [] } }), 'modes.peak.options.grade'],
  [withMode({ options: { level: ['1'] } }), 'cannot call an option "level"'],
  [{ options: { level: ['1'] } }, 'cannot call an option "level"'],
  [{ options: { programs: ['1'] } }, 'cannot call an option "programs"'],
  [withMode({ sharesBoard: ['rope'] }), '"rope" in sharesBoard'],
  [withGoal({ total: 0 }), 'goals.aim.total'],
  [withGoal({ total: 2, best: 2 }), 'both a best and a total'],
  [withGoal({ unlocks: { grade: '1' } }), 'which is a default'],
  [withGoal({ unlocks: { grade: '9' } }), 'which no mode has'],
])('a build refuses %j', ([changes, cause]) => {
  expect(() => requireGame({ ...climb, ...changes }, 'game.ts')).toThrow(cause);
});
