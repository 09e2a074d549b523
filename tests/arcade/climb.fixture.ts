import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { afterAll } from 'vitest';

/** A maker's project whose one game is `climb/`. Its command builds it when it is first run. */
export function climbProject(): { folder: string; command: string } {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hoofbeat-climb-')));
  afterAll(() => rmSync(folder, { recursive: true }));
  cpSync(join(import.meta.dirname, 'climb'), join(folder, 'climb'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'hoofbeat.config.ts'), "export default { name: 'Climb', games: ['./climb'] };");
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(packageRoot, join(folder, 'node_modules/hoofbeat'), 'junction');
  return { folder, command: join(folder, 'node_modules/hoofbeat/bin/hoofbeat.js') };
}
