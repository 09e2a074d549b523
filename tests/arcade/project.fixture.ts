import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { afterAll } from 'vitest';

/** A maker's project with these folders of the checkout as its games. Its command builds it when it is first run. */
export function projectOf(name: string, games: string[]): { folder: string; command: string } {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hoofbeat-project-')));
  afterAll(() => rmSync(folder, { recursive: true }));
  for (const game of games) cpSync(join(packageRoot, game), join(folder, game), { recursive: true });
  const config = { name, games: games.map((game) => `./${game}`) };
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'hoofbeat.config.ts'), `export default ${JSON.stringify(config)};`);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packageRoot, join(folder, 'node_modules/hoofbeat'), 'junction');
  return { folder, command: join(folder, 'node_modules/hoofbeat/bin/hoofbeat.js') };
}
