import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../..');
const SHARED = 'packages/shared/src';

/** Each import between two source files, with both paths from the root. */
const imports = [SHARED, 'apps/server/src', 'apps/client/src']
  .flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) =>
      posix.join(folder, name.replaceAll('\\', '/')),
    ),
  )
  .filter((file) => /(?<!\.test|\.fixture)\.tsx?$/.test(file))
  .flatMap((file) =>
    [
      ...readFileSync(join(root, file), 'utf8').matchAll(/(?:from |import ?\(?)'((?:\.|@hoofbeat\/).*?)'/g),
    ].map(([, path]) => ({
      file,
      target: path.startsWith('.') ? posix.join(file, '..', path) : path.replace('@hoofbeat/shared', SHARED),
    })),
  );

const games = readdirSync(join(root, SHARED, 'games')).filter((name) => !name.includes('.'));
const gameOf = (path: string) =>
  games.find((game) => new RegExp(`/(games|catalogues)/${game}\\b`).test(path));
const appOf = (path: string) => path.match(/^(?:apps|@hoofbeat)\/(\w+)/)?.[1];

test('the imports are found', () => {
  expect(imports).toContainEqual({
    file: 'apps/server/src/games/snake.ts',
    target: `${SHARED}/games/snake/game.ts`,
  });
});

test('nothing imports an app but that app itself', () => {
  expect(imports.filter(({ file, target }) => appOf(target) && appOf(target) !== appOf(file))).toEqual([]);
});

test('nothing imports a game but that game itself, and the registry', () => {
  const strangers = imports.filter(({ file, target }) => gameOf(target) && gameOf(target) !== gameOf(file));
  expect(new Set(strangers.map(({ file }) => file))).toEqual(new Set(['apps/server/src/games/registry.ts']));
});

test('the engine imports only the engine', () => {
  const isEngine = (path: string) => path.startsWith(`${SHARED}/engine/`);
  expect(imports.filter(({ file, target }) => isEngine(file) && !isEngine(target))).toEqual([]);
});
