import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { loadPackage } from '@hoofbeat/builder/game-package.ts';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../server/operator.fixture.ts';
import { projectAt } from './project.fixture.ts';

const ANCHOR = '  state.score++;';

function copyTower() {
  const folder = scratchFolder();
  cpSync(join(packageRoot, 'template/games/tower'), folder, { recursive: true });
  return { ...projectAt(folder), load: () => loadPackage(folder) };
}

describe('rules that would not replay', () => {
  test.for([
    ['Math.random()', 'Math.random cannot be replayed. Draw with below'],
    ["Math['random']()", 'Math.random cannot be replayed'],
    ['(() => { const { floor, sin } = Math; return floor(sin(state.score)); })()', 'Math.sin differs'],
    ['((maths) => maths.cos(state.score))(Math)', 'Math is passed on whole'],
    ['Math.hypot(state.score, 1)', 'Math.hypot differs between engines'],
    ['1.1 ** state.score', '** differs between engines'],
    ['Date.now()', 'Date reads a clock. Use state.timeMs'],
    ['Number(new Date())', 'Date reads a clock'],
    ['performance.now()', 'performance reads a clock'],
    ['globalThis.Math.random()', 'globalThis reaches outside the run'],
    ['crypto.randomUUID().length', 'crypto cannot be replayed'],
    ["String(state.score).localeCompare('a')", 'localeCompare depends on the locale'],
    ['state.score.toLocaleString().length', 'toLocaleString depends on the locale'],
  ])('%s is refused with its file and line', async ([code, advice]) => {
    const tower = copyTower();
    const line = tower.read('rules.ts').split('\n').indexOf(ANCHOR) + 1;
    tower.edit('rules.ts', ANCHOR, `  state.score += ${code};`);
    await expect(tower.load()).rejects.toThrow(`rules.ts:${line}: ${advice}`);
  });

  test.for([
    'Math.floor(Math.sqrt(state.score) * Math.PI) % 2 ** 32',
    '[state].map((performance) => performance.score)[0]',
    "({ Date: state.score, text: 'Math.random()' }).Date",
  ])('%s is allowed', async (code) => {
    const tower = copyTower();
    tower.edit('rules.ts', ANCHOR, `  state.score += ${code};`);
    expect((await tower.load()).game.name).toBe('tower');
  });

  test('a library counts as far as the rules use it', async () => {
    const tower = copyTower();
    tower.write('node_modules/dice/package.json', '{ "name": "dice", "type": "module" }');
    tower.write(
      'node_modules/dice/index.js',
      'export const half = (n) => n >> 1;\nexport const roll = () => Math.random();',
    );
    tower.edit('rules.ts', /^/, "import { half, roll } from 'dice';\n");
    tower.edit('rules.ts', ANCHOR, '  state.score += half(state.score);');
    await tower.load();
    tower.edit('rules.ts', 'half(state.score)', 'roll()');
    await expect(tower.load()).rejects.toThrow('dice/index.js:2: Math.random');
  });
});

test.for([
  ['game.ts', 'export default', 'export const game =', /default/],
  ['game.ts', "'tower'", "'My Tower'", /small letters.*at name/s],
  ['game.ts', 'classic:', "'Time Trial':", /small letters.*Time Trial/s],
  [
    'game.ts',
    'classic: {}',
    'classic: { seats: { min: 2, max: 1 } }',
    /min is over max.*modes.classic.seats/s,
  ],
  ['game.ts', 'classic: {}', "classic: { ranking: 'points' }", /at modes.classic.ranking/],
  ['game.ts', "z.literal('drop')", "'drop'", /Expected a schema.*at commit/s],
  ['rules.ts', 'version: 1', 'version: 1.5', /at rules.version/],
  ['rules.ts', 'scores:', 'score:', /Expected a function.*at rules.scores/s],
  ['rules.ts', '...startState(setup),', 'timeMs: 0,', /Begin the state with \.\.\.startState/],
  [
    'rules.ts',
    'score: 0,',
    'score: 0, seen: new Set(),',
    /state.seen is an instance of Set\. A state may hold/,
  ],
  ['rules.ts', 'width: 220', 'width: undefined', /state.floors\[0\].width is undefined/],
  ['rules.ts', '=> [score]', '=> [score + 0.5]', /at scores\[0\]/],
  ['rules.ts', "state.ending = 'resigned';", '', /every seat has resigned/],
  [
    'rules.ts',
    /state.timeMs = Math.min.*slide === null/s,
    'void toMs; }, apply() {}, resign() {}, waits: () => false',
    /advance must move state.timeMs/,
  ],
] as const)('in %s, %s as %s is named', async ([file, from, to, message]) => {
  const tower = copyTower();
  tower.edit(file, from, to);
  await expect(tower.load()).rejects.toThrow(message);
});
