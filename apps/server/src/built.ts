import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A file of the built server. All of them lie directly in `dist/server/`. */
export const serverFile = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** A file of the built arcade: its games and its site. The command names the folder, for its threads too. */
export const arcadeFile = (...path: string[]): string =>
  join(process.env.HOOFBEAT_BUILT ?? resolve('dist'), ...path);

/** Whether `hoofbeat dev` runs this server. It has built the games, and serves the site itself. */
export const isBehindDev = process.env.HOOFBEAT_DEV_BUILD !== undefined;
