import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleGame, bundleHost } from '@hoofbeat/builder/bundle.ts';
import { readConfig } from '@hoofbeat/builder/config.ts';
import { buildOrReuse, forgetBuilds } from '@hoofbeat/builder/reuse.ts';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../server/operator.fixture.ts';
import { projectAt } from './project.fixture.ts';

test('a build is reused, but not after a save that came while it ran, nor once it is forgotten', async () => {
  const file = join(scratchFolder(), 'entry.ts');
  writeFileSync(file, 'first');
  const build = vi.fn(async (note: (path: string) => void) => {
    note(file);
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, 'second');
    return text;
  });
  for (const text of ['first', 'second', 'second']) expect(await buildOrReuse(file, build)).toBe(text);
  expect(build).toHaveBeenCalledTimes(2);
  forgetBuilds();
  await buildOrReuse(file, build);
  expect(build).toHaveBeenCalledTimes(3);
});

test.for([
  ['rules', bundleGame],
  ['a host', bundleHost],
  ['the config', async (file: string) => (await readConfig(join(file, '..'))).name],
] as const)(
  '%s is built again when a file that it imports changes, breaks or is mended',
  async ([, build]) => {
    const project = projectAt(scratchFolder());
    project.write(
      'hoofbeat.config.ts',
      "import name from './name.ts'; export default { name, games: ['.'] };",
    );
    project.write('name.ts', "import { name } from './name.json'; export default name;");
    const buildWith = (json: string): Promise<string> => {
      project.write('name.json', json);
      return build(join(project.folder, 'hoofbeat.config.ts'));
    };
    expect(await buildWith('{ "name": "Alder" }')).toContain('Alder');
    expect(await buildWith('{ "name": "Birch" }')).toContain('Birch');
    for (const _ of [1, 2]) await expect(buildWith('{ "name": ')).rejects.toThrow();
    expect(await buildWith('{ "name": "Cedar" }')).toContain('Cedar');
  },
);
