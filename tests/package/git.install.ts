import { pathToFileURL } from 'node:url';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { test } from 'vitest';
import { useSite } from '../browser/browser.fixture.ts';
import { projectAt } from '../maker/project.fixture.ts';
import { openShell } from './install.fixture.ts';
import { expectNewArcade } from './tower.fixture.ts';

const site = useSite();
const shell = await openShell();

test('from the git URL, three commands give an arcade of the last commit', async () => {
  const project = projectAt(await shell.newProject(`git+${pathToFileURL(packageRoot)}`));
  const { url } = await shell.start(project.folder, 'npm', 'start');
  await expectNewArcade(site, url, project.run);
});
