import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { packageRoot } from './folders.ts';
import type { Manifest } from './manifest.ts';

export const PARTS = ['games', 'client'] as const;
export type Part = (typeof PARTS)[number];

/** What a build can read. A database or a log beside them calls for none. */
const SOURCE =
  /\.(m?[jt]sx?|json|css|svg|png|jpe?g|webp|avif|gif|woff2?|ogg|wav|mp3|glsl|hoof|txt|csv|tsv|wasm)$/i;
const NOT_SOURCE = /^(\.|node_modules$|dist$|ladder-replays$)/;

/** `path` starts from the project's folder. */
export const isSource = (path: string): boolean =>
  SOURCE.test(path) && !path.split(sep).some((name) => name !== '..' && NOT_SOURCE.test(name));

function sourcesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !NOT_SOURCE.test(name))
    .map((name) => join(folder, name))
    .flatMap((path) => {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return sourcesIn(path);
      return SOURCE.test(path) ? [path] : [];
    });
}

/** The games of the last build that lie outside the project. */
function foldersBeside(project: string): string[] {
  const file = ['dist', 'dist/draft'].map((out) => join(project, out, 'games/arcade.json')).find(existsSync);
  const games: Manifest['games'] = file ? JSON.parse(readFileSync(file, 'utf8')).games : {};
  const beside = Object.values(games).filter(({ folder }) => folder.startsWith('..'));
  return beside.map(({ folder }) => resolve(project, folder)).filter(existsSync);
}

function fingerprintOf(project: string): string {
  const hash = createHash('sha256').update(readFileSync(join(packageRoot, 'dist/.built')));
  for (const file of [project, ...foldersBeside(project)].flatMap(sourcesIn))
    hash.update(relative(project, file)).update(readFileSync(file));
  return hash.digest('hex');
}

const stampOf = (out: string, part: Part): string => join(out, part, '.built');

const isFresh = (out: string, part: Part, fingerprint: string): boolean =>
  existsSync(stampOf(out, part)) && readFileSync(stampOf(out, part), 'utf8') === fingerprint;

export async function buildParts(
  project: string,
  parts: readonly Part[],
  out = join(project, 'dist'),
): Promise<void> {
  // Loading Vite takes longer than most commands do.
  const arcade = await (await import('./arcade.ts')).loadArcade(project);
  // A maker builds the site only to serve it. In a checkout, the tests play the golden replays.
  if (parts.includes('client') && project !== packageRoot) {
    const { requireGoldens } = await import('./goldens.ts');
    for (const { game, folder } of arcade.packages) requireGoldens(game, folder);
  }
  if (parts.includes('games')) {
    const { bundleGames, writeGames } = await import('./build-games.ts');
    writeGames(await bundleGames(arcade), join(out, 'games'));
    const { sceneSchemasOf } = await import('./scene-schemas.ts');
    // The arcade runs without them.
    const schemas = await sceneSchemasOf(arcade.packages).catch(({ message }) => {
      console.error(`The scenes get no JSON Schema: ${message}`);
      return [];
    });
    for (const [game, schema] of schemas)
      writeFileSync(join(out, 'games', game, 'scene.schema.json'), JSON.stringify(schema));
  }
  if (parts.includes('client')) await (await import('./build-client.ts')).buildClient(arcade);
}

/** Builds the parts of a maker's project whose sources have changed, or whose Hoofbeat has. */
export async function buildIfStale(
  project: string,
  parts: readonly Part[],
  out = join(project, 'dist'),
): Promise<void> {
  const fingerprint = fingerprintOf(project);
  const stale = parts.filter((part) => !isFresh(out, part, fingerprint));
  if (stale.length === 0) return;
  if (stale.includes('client')) console.error('Building.');
  await buildParts(project, stale, out);
  for (const part of stale) writeFileSync(stampOf(out, part), fingerprint);
}

/** Gives a folder with the games as they are now. A running server may yet load files from its own, so that stays as it is. */
export async function buildDraft(project: string): Promise<string> {
  const served = join(project, 'dist');
  if (isFresh(served, 'games', fingerprintOf(project))) return served;
  const draft = join(served, 'draft');
  await buildIfStale(project, ['games'], draft);
  return draft;
}
