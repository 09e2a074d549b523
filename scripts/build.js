// Builds the command, then the typed entry points, and then, with that command, the default arcade.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

// A test runner's NODE_ENV would otherwise put development code in the build.
process.env.NODE_ENV = 'production';

const root = join(import.meta.dirname, '..');
/** @param {string[]} command */
const node = (...command) => execFileSync(process.execPath, command, { cwd: root, stdio: 'inherit' });

await build({ root: join(root, 'apps/server'), logLevel: 'warn' });
rmSync(join(root, 'dist/lib'), { recursive: true, force: true });
node('node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json');
const atlasTypes = 'kit/src/art/sheet-import.d.ts';
cpSync(join(root, 'packages', atlasTypes), join(root, 'dist/lib', atlasTypes));
node('bin/hoofbeat.js', 'build');
