import { isAbsolute, join, relative } from 'node:path';
import { build, minifySync, type Rolldown } from 'vite';
import { findNondeterminism } from './determinism.ts';
import { ALIASES, packageRoot } from './folders.ts';
import { buildOrReuse, type NoteInput } from './reuse.ts';

/** The engine's own libraries, and JSON, whose import would lose its attribute. */
const ALWAYS_BUNDLED = /^(zod|pure-rand|@noble.hashes|klona)\b|\.json$/;

/** The engine's use of these is tested in every browser. */
const TRUSTED = /[\\/]node_modules[\\/](zod|pure-rand|klona)[\\/]/;

/** One module with the default export of `entry`. What `isLeftOut` stays an import. */
async function bundle(
  entry: string,
  isLeftOut: (id: string) => boolean,
  note: NoteInput,
): Promise<Rolldown.OutputChunk> {
  const built = await build({
    configFile: false,
    logLevel: 'silent',
    publicDir: false,
    resolve: { alias: ALIASES },
    plugins: [
      {
        name: 'only-default',
        enforce: 'pre',
        resolveId: (id) => (id === '\0entry' ? id : isLeftOut(id) ? { id, external: true } : undefined),
        load: (id) => (id === '\0entry' ? `export { default } from ${JSON.stringify(entry)}` : note(id)),
      },
    ],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      write: false,
      target: 'es2023',
      sourcemap: 'hidden',
      rolldownOptions: {
        input: '\0entry',
        platform: 'neutral',
        // Its comments would name folders of this machine.
        experimental: { attachDebugInfo: 'none' },
        output: { codeSplitting: false, sourcemapPathTransform: (source, map) => join(map, '..', source) },
      },
    },
  });
  return (built as Rolldown.RolldownOutput).output[0];
}

/** It imports nothing, so that the server, any browser and every later release can run it. */
export const bundleGame = (file: string): Promise<string> =>
  buildOrReuse(file, async (note) => requireDeterminism(await bundle(file, () => false, note)));

function requireDeterminism({ code, map }: Rolldown.OutputChunk): string {
  const faults = findNondeterminism(code, map ?? {})
    .filter(
      ({ source }) => !TRUSTED.test(source) && !source.startsWith(join(packageRoot, 'packages/shared/')),
    )
    .map(({ source, line, problem }) => `  ${relative('', source)}:${line}: ${problem}.`);
  if (faults.length === 0) return code;
  throw new Error(
    `Rules and their bots must play alike every time, in every browser.\n${[...new Set(faults)].join('\n')}`,
  );
}

const isInstalled = (id: string): boolean => !isAbsolute(id) && /^[\w@]/.test(id) && !ALWAYS_BUNDLED.test(id);

/** It takes Node's modules and other packages, such as word lists, from where they are installed. */
export const bundleHost = (file: string): Promise<string> =>
  buildOrReuse(file, async (note) => (await bundle(file, isInstalled, note)).code);

export const minified = (code: string): string => minifySync('bundle.js', code, { module: true }).code;
