import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

export const CONFIG_FILE = 'hoofbeat.config.ts';

const rootAbove = (folder: string): string =>
  existsSync(join(folder, 'bin/hoofbeat.js')) ? folder : rootAbove(dirname(folder));

/** Hoofbeat's own folder: a checkout, or the installed package. */
export const packageRoot = rootAbove(import.meta.dirname);

/** The site and the games must share one kit, so every build takes the public entry points from their sources. */
export const ALIASES = [
  {
    find: /^hoofbeat\/(rules|host|testing|config)$/,
    replacement: `${packageRoot}/packages/shared/src/$1.ts`,
  },
  { find: /^hoofbeat\/(view|pixi|art)$/, replacement: `${packageRoot}/packages/kit/src/$1.ts` },
  { find: /^@hoofbeat\/(shared|kit|builder)\//, replacement: `${packageRoot}/packages/$1/src/` },
];

/**
 * The game maker's project that installed this command, if it is one. The working folder plays no part,
 * so a config that lies there is never run by chance.
 */
export function findProject(): string | undefined {
  const [folder, inside] = (process.argv[1] ?? '').split(`${sep}node_modules${sep}`);
  return folder && inside && existsSync(join(folder, CONFIG_FILE)) ? folder : undefined;
}
