import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../server/operator.fixture.ts';
import { bin, hoofbeat } from '../server/server.fixture.ts';

const GIT_URL = 'git+https://example.org/hoofbeat.git#v1';

test.for([
  ['my-arcade', 'My Arcade', 'my-arcade'],
  ["Zoë's $& games", 'Zoë S Games', 'zo-s-games'],
  ['ゲーム', 'ゲーム', 'arcade'],
])('the folder %s names the arcade', async ([folder, title, name]) => {
  const cwd = scratchFolder();
  expect(await hoofbeat(['new', folder, '--from', GIT_URL], {}, bin, cwd)).toMatchObject({ code: 0 });
  const read = (file: string) => readFileSync(join(cwd, folder, file), 'utf8');
  expect(read('hoofbeat.config.ts')).toContain(`name: '${title}'`);
  expect(JSON.parse(read('package.json'))).toMatchObject({ name, dependencies: { hoofbeat: GIT_URL } });
});

test.for([
  [],
  ['--from', 'latest'],
  ['--from', '^0.1.0'],
  ['--from', 'npm:hoofbeat'],
  ['--from', 'gone.tgz'],
])('nothing that npm would ask a registry for is taken: %j', async (flags) => {
  const cwd = scratchFolder();
  const { code, stderr } = await hoofbeat(['new', 'arcade', ...flags], {}, bin, cwd);
  expect([code, stderr]).toEqual([1, expect.stringContaining('git URL')]);
  expect(existsSync(join(cwd, 'arcade'))).toBe(false);
});

test('a folder that holds something is left as it is', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'README.md'), 'mine');
  const { stderr } = await hoofbeat(['new', '.', '--from', GIT_URL], {}, bin, cwd);
  expect(stderr).toContain('not an empty folder');
  expect(readFileSync(join(cwd, 'README.md'), 'utf8')).toBe('mine');
});
