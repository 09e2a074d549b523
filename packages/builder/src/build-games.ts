import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { plainName } from '@hoofbeat/shared/helpers/plain-name.ts';
import type { Arcade } from './arcade.ts';
import { bundleHost, minified } from './bundle.ts';
import { findPart, frozenVersionsOf, type GamePackage } from './game-package.ts';
import type { Manifest } from './manifest.ts';

/** Every version of every game, as the server loads them. */
export interface GamesBuild {
  manifest: Manifest;
  /** By their paths. */
  files: Record<string, string>;
}

export const fingerprintOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 16);

export async function bundleGames({ name, colours, project, packages }: Arcade): Promise<GamesBuild> {
  const hosts = await Promise.all(packages.map(hostCodeOf));
  const manifest: Manifest = { name, colours, games: {} };
  const files: Record<string, string> = {};
  for (const [index, gamePackage] of packages.entries()) {
    const { folder, game, code } = gamePackage;
    const { version } = game.rules;
    const frozen = frozenVersionsOf(gamePackage);
    files[`${game.name}/${version}/game.js`] = code;
    files[`${game.name}/${version}/host.js`] = hosts[index] as string;
    // Comments and the names of variables are no change, and neither is freezing.
    const fingerprints = { [version]: fingerprintOf(minified(code)) };
    for (const old of frozen) {
      const read = (file: string): string => readFileSync(`${folder}/frozen/${old}/${file}`, 'utf8');
      for (const file of ['game.js', 'host.js']) files[`${game.name}/${old}/${file}`] = read(file);
      fingerprints[old] = fingerprintOf(read('game.js'));
    }
    manifest.games[game.name] = {
      title: titleOf(gamePackage),
      folder: relative(project, folder),
      version,
      frozen,
      fingerprints,
    };
  }
  return { manifest, files };
}

export function writeGames({ manifest, files }: GamesBuild, out: string): void {
  rmSync(out, { recursive: true, force: true });
  // The project itself need not be a module.
  const all = { ...files, 'package.json': '{"type":"module"}', 'arcade.json': JSON.stringify(manifest) };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), text);
  }
}

async function hostCodeOf({ folder }: GamePackage): Promise<string> {
  const file = findPart(folder, 'host');
  return file ? await bundleHost(file) : 'export default {};';
}

function titleOf({ folder, game }: GamePackage): string {
  const texts = join(folder, 'locales/en.json');
  try {
    return (existsSync(texts) && JSON.parse(readFileSync(texts, 'utf8')).title) || plainName(game.name);
  } catch (error) {
    throw new Error(`${texts} is not JSON: ${(error as Error).message}`);
  }
}
