import { isAbsolute } from 'node:path';
import { build, minifySync, type Rolldown } from 'vite';
import { ALIASES } from './folders.ts';

/** The engine's own libraries, and JSON, whose import would lose its attribute. */
const ALWAYS_BUNDLED = /^(zod|pure-rand|@noble.hashes|klona)\b|\.json$/;

/** One module with the default export of `entry`. What `isLeftOut` stays an import. */
async function bundle(entry: string, isLeftOut: (id: string) => boolean): Promise<Rolldown.OutputChunk> {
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
        load: (id) => (id === '\0entry' ? `export { default } from ${JSON.stringify(entry)}` : undefined),
      },
    ],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      write: false,
      target: 'es2023',
      rolldownOptions: { input: '\0entry', platform: 'neutral', output: { codeSplitting: false } },
    },
  });
  return (built as Rolldown.RolldownOutput).output[0];
}

/** It imports nothing, so that the server, any browser and every later release can run it. */
export const bundleGame = (file: string): Promise<Rolldown.OutputChunk> => bundle(file, () => false);

/** It takes Node's modules and other packages, such as word lists, from where they are installed. */
export const bundleHost = (file: string): Promise<Rolldown.OutputChunk> =>
  bundle(file, (id) => !isAbsolute(id) && /^[\w@]/.test(id) && !ALWAYS_BUNDLED.test(id));

export const minified = (code: string): string => minifySync('bundle.js', code, { module: true }).code;
