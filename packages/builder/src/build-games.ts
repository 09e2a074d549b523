import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { plainName } from '@hoofbeat/shared/helpers/plain-name.ts';
import type { Arcade } from './arcade.ts';
import { bundleHost } from './bundle.ts';
import { findPart, frozenVersionsOf, type GamePackage } from './game-package.ts';
import type { Manifest } from './manifest.ts';

/** Writes `dist/games`: every version of every game, as the server loads them. */
export async function buildGames({ name, project, packages }: Arcade): Promise<void> {
  const hosts = await Promise.all(packages.map(hostCodeOf));
  const out = join(project, 'dist/games');
  rmSync(out, { recursive: true, force: true });
  const manifest: Manifest = { name, games: {} };
  for (const [index, gamePackage] of packages.entries()) {
    const { folder, game, code } = gamePackage;
    const { version } = game.rules;
    const frozen = frozenVersionsOf(gamePackage);
    const today = join(out, game.name, String(version));
    mkdirSync(today, { recursive: true });
    writeFileSync(join(today, 'game.js'), code);
    writeFileSync(join(today, 'host.js'), hosts[index] as string);
    for (const old of frozen.map(String))
      cpSync(join(folder, 'frozen', old), join(out, game.name, old), { recursive: true });
    manifest.games[game.name] = {
      title: titleOf(gamePackage),
      folder: relative(project, folder),
      version,
      frozen,
    };
  }
  // The project itself need not be a module.
  writeFileSync(join(out, 'package.json'), JSON.stringify({ type: 'module' }));
  writeFileSync(join(out, 'arcade.json'), JSON.stringify(manifest));
}

async function hostCodeOf({ folder }: GamePackage): Promise<string> {
  const file = findPart(folder, 'host');
  return file ? (await bundleHost(file)).code : 'export default {};';
}

function titleOf({ folder, game }: GamePackage): string {
  const texts = join(folder, 'locales/en.json');
  return (existsSync(texts) && JSON.parse(readFileSync(texts, 'utf8')).title) || plainName(game.name);
}
