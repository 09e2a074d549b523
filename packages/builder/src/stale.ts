import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { packageRoot } from './folders.ts';
import type { Manifest } from './manifest.ts';

export const PARTS = ['games', 'client'] as const;
export type Part = (typeof PARTS)[number];

/** What a build can read. A database or a log beside them calls for none. */
const SOURCE = /\.(m?[jt]sx?|json|css|svg|png|jpe?g|webp|avif|gif|woff2?|ogg|wav|mp3|glsl|hoof)$/i;
const NOT_SOURCE = /^(\.|node_modules$|dist$)/;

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
  const file = join(project, 'dist/games/arcade.json');
  const games: Manifest['games'] = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).games : {};
  const beside = Object.values(games).filter(({ folder }) => folder.startsWith('..'));
  return beside.map(({ folder }) => resolve(project, folder)).filter(existsSync);
}

function fingerprintOf(project: string): string {
  const hash = createHash('sha256').update(readFileSync(join(packageRoot, 'dist/.built')));
  for (const file of [project, ...foldersBeside(project)].flatMap(sourcesIn))
    hash.update(relative(project, file)).update(readFileSync(file));
  return hash.digest('hex');
}

const stampOf = (project: string, part: Part): string => join(project, 'dist', part, '.built');

export async function buildParts(project: string, parts: readonly Part[]): Promise<void> {
  // Loading Vite takes longer than most commands do.
  const arcade = await (await import('./arcade.ts')).loadArcade(project);
  // A maker builds the site only to serve it. In a checkout, the tests play the golden replays.
  if (parts.includes('client') && project !== packageRoot) {
    const { requireGoldens } = await import('./goldens.ts');
    for (const { game, folder } of arcade.packages) requireGoldens(game, folder);
  }
  if (parts.includes('games')) {
    const { bundleGames, writeGames } = await import('./build-games.ts');
    writeGames(await bundleGames(arcade), join(project, 'dist/games'));
  }
  if (parts.includes('client')) await (await import('./build-client.ts')).buildClient(arcade);
}

/** Builds the parts of a maker's project whose sources have changed, or whose Hoofbeat has. */
export async function buildIfStale(project: string, parts: readonly Part[]): Promise<void> {
  const fingerprint = fingerprintOf(project);
  const stale = parts.filter((part) => {
    const stamp = stampOf(project, part);
    return !existsSync(stamp) || readFileSync(stamp, 'utf8') !== fingerprint;
  });
  if (stale.length === 0) return;
  if (stale.includes('client')) console.error('Building.');
  await buildParts(project, stale);
  for (const part of stale) writeFileSync(stampOf(project, part), fingerprint);
}
