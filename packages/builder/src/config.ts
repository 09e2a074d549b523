import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runnerImport } from 'vite';
import * as z from 'zod';
import { type Colours, DEFAULT_COLOURS, findUnreadable } from './colours.ts';
import { ALIASES, CONFIG_FILE, packageRoot } from './folders.ts';
import { buildOrReuse } from './reuse.ts';

/** An `ArcadeConfig` that has been checked, with its defaults and with whole paths. */
export interface Config {
  name: string;
  logo: string;
  colours: Colours;
  folders: string[];
}

const colour = z
  .string()
  .trim()
  .regex(/^#[\da-f]{6}$/i, 'Write a colour as #rrggbb')
  .optional();
const schema = z.strictObject({
  name: z.string().trim().min(1).max(40),
  games: z.array(z.string().trim().min(1)).min(1, 'List at least one game').max(100),
  logo: z
    .string()
    .regex(/\.(svg|png)$/i, 'Use an SVG or a PNG file')
    .optional(),
  colours: z.strictObject({ background: colour, text: colour, accent: colour }).optional(),
});

export async function readConfig(project: string): Promise<Config> {
  const file = join(project, CONFIG_FILE);
  if (!existsSync(file))
    throw new Error(`There is no ${CONFIG_FILE} in ${project}. hoofbeat new writes a project.`);
  const { module } = await buildOrReuse(file, (note) =>
    runnerImport<{ default?: unknown }>(file, {
      resolve: { alias: ALIASES },
      logLevel: 'silent',
      plugins: [{ name: 'inputs', enforce: 'pre', load: note }],
    }),
  );
  const { data, error } = schema.safeParse(module.default);
  if (error) throw new Error(`${CONFIG_FILE} is wrong:\n${z.prettifyError(error)}`);

  const colours = { ...DEFAULT_COLOURS, ...data.colours };
  const unreadable = findUnreadable(colours);
  if (unreadable) throw new Error(`In ${CONFIG_FILE}, ${unreadable}.`);
  const existing = (named: string, path: string): string => {
    if (existsSync(path)) return path;
    throw new Error(`${CONFIG_FILE} names ${named}, but there is no ${path}.`);
  };
  return {
    name: data.name,
    logo: data.logo
      ? existing(data.logo, resolve(project, data.logo))
      : join(packageRoot, 'apps/client/logo.svg'),
    colours,
    folders: data.games.map((game) =>
      existing(game, resolve(project, game.startsWith('.') ? '' : 'node_modules', game)),
    ),
  };
}
