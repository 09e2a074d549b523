import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from './folders.ts';

export const PARTS = ['games', 'client'] as const;
export type Part = (typeof PARTS)[number];

/** What a build can read. A database or a log beside them calls for none. */
const SOURCE = /\.(m?[jt]sx?|json|css|svg|png|jpe?g|webp|avif|gif|woff2?|ogg|wav|mp3|glsl|hoof)$/i;
const NOT_SOURCE = /^(\.|node_modules$|dist$)/;

function sourcesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !NOT_SOURCE.test(name))
    .map((name) => join(folder, name))
    .flatMap((path) => {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return sourcesIn(path);
      return SOURCE.test(path) ? [path] : [];
    });
}

function fingerprintOf(project: string): string {
  const hash = createHash('sha256').update(readFileSync(join(packageRoot, 'dist/.built')));
  for (const file of sourcesIn(project)) hash.update(file.slice(project.length)).update(readFileSync(file));
  return hash.digest('hex');
}

const stampOf = (project: string, part: Part): string => join(project, 'dist', part, '.built');

export async function buildParts(project: string, parts: readonly Part[]): Promise<void> {
  // Loading Vite takes longer than most commands do.
  const arcade = await (await import('./arcade.ts')).loadArcade(project);
  if (parts.includes('games')) await (await import('./build-games.ts')).buildGames(arcade);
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
