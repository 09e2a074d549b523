import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { plainName } from '@hoofbeat/shared/helpers/plain-name.ts';
import { CONFIG_FILE, packageRoot } from './folders.ts';

const TEMPLATE_NAME = 'My Arcade';
const REMOTE =
  /^(git\+(https?|ssh|file):\/\/|git:\/\/|git@[\w.-]+:|(github|gitlab|bitbucket):|https?:\/\/)\S/;

const readPackage = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** A tarball's path starts from `base`. No name or version is taken, since npm would ask a registry for it. */
function dependencyOn(spec: string, base: string): string {
  if (REMOTE.test(spec)) return spec;
  const path = spec.startsWith('file://') ? fileURLToPath(spec) : resolve(base, spec.replace(/^file:/, ''));
  if (/\.(tgz|tar\.gz)$/.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile())
    return `file:${path}`;
  throw new Error(
    `"${spec}" is no tarball that exists and no git URL, such as git+https://example.org/hoofbeat.git. Hoofbeat is in no registry.`,
  );
}

/** Whatever installed this command, npx too, has noted where it came from. */
function ownDependency(): string {
  const installer = join(packageRoot, '../..');
  const isInstalled = basename(join(packageRoot, '..')) === 'node_modules';
  const spec =
    isInstalled &&
    existsSync(join(installer, 'package.json')) &&
    readPackage(installer).dependencies?.hoofbeat;
  if (spec) return dependencyOn(spec, installer);
  throw new Error('Say with --from where Hoofbeat comes from: a git URL, or a tarball that npm pack made.');
}

function packageFor(name: string, hoofbeat: string): object {
  const { dependencies, devDependencies, engines, allowScripts } = readPackage(packageRoot);
  return {
    name,
    private: true,
    type: 'module',
    engines,
    scripts: {
      start: 'hoofbeat serve',
      dev: 'hoofbeat dev',
      test: 'tsc && vitest run --passWithNoTests && hoofbeat golden --check',
      build: 'hoofbeat build',
      golden: 'hoofbeat golden',
      freeze: 'hoofbeat freeze',
      hoofbeat: 'hoofbeat',
    },
    dependencies: { hoofbeat, preact: dependencies.preact },
    devDependencies: { typescript: devDependencies.typescript, vitest: devDependencies.vitest },
    allowScripts,
  };
}

/** Writes a project with one small game. The arcade is named after its folder. */
export function writeProject(folder: string, from: string | undefined): void {
  const hoofbeat = from === undefined ? ownDependency() : dependencyOn(from.trim(), '.');
  const isInTheWay = (name: string): boolean => !/^\.git$|\.tgz$/.test(name);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).some(isInTheWay)))
    throw new Error(`${folder} is not an empty folder. Choose another.`);
  const words = basename(resolve(folder)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['arcade'];
  const title = words.map(plainName).join(' ').slice(0, 40).trim();
  const name =
    title
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'arcade';

  cpSync(join(packageRoot, 'template'), folder, { recursive: true });
  for (const file of [CONFIG_FILE, 'README.md'].map((each) => join(folder, each)))
    writeFileSync(file, readFileSync(file, 'utf8').replace(TEMPLATE_NAME, title));
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(packageFor(name, hoofbeat), null, 2)}\n`);
  // npm leaves a file of this name out of every package.
  writeFileSync(join(folder, '.gitignore'), 'node_modules/\ndist/\ndata/\nladder-replays/\n');
}
