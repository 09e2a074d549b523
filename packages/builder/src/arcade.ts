import { type Config, readConfig } from './config.ts';
import { type GamePackage, loadPackage } from './game-package.ts';

export interface Arcade extends Config {
  /** The folder of its config. */
  project: string;
  packages: GamePackage[];
}

export async function loadArcade(project: string): Promise<Arcade> {
  const config = await readConfig(project);
  const packages = await Promise.all(config.folders.map(loadPackage));
  const names = packages.map(({ game }) => game.name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new Error(`Two games are called "${twice}".`);
  return { ...config, project, packages };
}
