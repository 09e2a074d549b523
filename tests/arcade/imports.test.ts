import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { expect, test } from 'vitest';

const KIT_ENTRIES = /^hoofbeat\/(view|pixi|art)$/;

function targetOf(file: string, name: string): string {
  if (name.startsWith('.')) return posix.join(file, '..', name);
  if (name.startsWith('@')) return name.replace(/@hoofbeat\/(\w+)/, 'packages/$1/src');
  return `packages/${KIT_ENTRIES.test(name) ? 'kit' : 'shared'}/src/${posix.basename(name)}.ts`;
}

/** Each import between two source files, types too, with both paths from the root. */
const imports = ['apps', 'packages']
  .flatMap((top) =>
    readdirSync(join(packageRoot, top), { recursive: true }).map((name) =>
      posix.join(top, name.replaceAll('\\', '/')),
    ),
  )
  .filter((file) => /(?<!\.test|\.fixture)\.tsx?$/.test(file) && !file.includes('node_modules'))
  .flatMap((file) =>
    [
      ...readFileSync(join(packageRoot, file), 'utf8').matchAll(
        /(?:from |import ?\(?)'((?:\.|@?hoofbeat\/).*?)'/g,
      ),
    ].map(([, name]) => ({ file, name, target: targetOf(file, name) })),
  );

const packageOf = (path: string) => /^(?:apps|packages)\/(\w+)/.exec(path)?.[1];
const between = imports.filter(
  ({ file, target }) => packageOf(target) && packageOf(file) !== packageOf(target),
);

/** What each may import. Any other package is a game. */
const ALLOWED = {
  shared: [],
  kit: ['shared'],
  builder: ['shared', 'kit'],
  client: ['shared', 'kit'],
  server: ['shared', 'builder'],
};

test('imports point one way, and none leads to a game', () => {
  expect(between).toContainEqual(expect.objectContaining({ file: 'apps/client/src/games/client.ts' }));
  const wrong = between.filter(
    ({ file, target }) => ALLOWED[packageOf(file)]?.includes(packageOf(target)) === false,
  );
  expect(wrong).toEqual([]);
});

test('a game uses only the public entry points', () => {
  const ofGames = between.filter(({ file }) => !(packageOf(file) in ALLOWED));
  expect(ofGames).not.toEqual([]);
  expect(ofGames.filter(({ name }) => !name.startsWith('hoofbeat/'))).toEqual([]);
});

test('no two folders import each other', () => {
  const edges = new Map<string, string>();
  for (const { file, target } of imports) {
    const [from, to] = [file, target].map((path) => posix.dirname(path).split('/'));
    const fork = from.findIndex((name, depth) => name !== to[depth]);
    // A folder's own files may use its subfolders, and be used by them.
    if (fork < 0 || fork >= to.length) continue;
    edges.set(
      [from, to].map((path) => path.slice(0, fork + 1).join('/')).join(' '),
      `${file} imports ${target}`,
    );
  }
  const mutual = [...edges].filter(([edge]) => edges.has(edge.split(' ').reverse().join(' ')));
  expect(mutual.map(([, example]) => example)).toEqual([]);
});

test('the engine imports only the engine', () => {
  const isEngine = (path: string) => path.startsWith('packages/shared/src/engine/');
  expect(imports.filter(({ file, target }) => isEngine(file) && !isEngine(target))).toEqual([]);
});
