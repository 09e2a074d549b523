// Freezes a game's present rules, so that their runs still play after the rules have changed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import { program } from 'commander';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { gameNamed } from '../apps/server/src/games/find.ts';
import { bundleFolder, faultsOfGoldens } from '../tests/golden/goldens.ts';

const root = normalizePath(join(import.meta.dirname, '..'));
const ENTRY = '\0entry';

/** One minified module. `leaveOut` gives the name under which an import stays an import, if it does. */
async function bundle(
  entry: string,
  leaveOut?: (id: string, importer: string) => string | undefined,
): Promise<string> {
  const parts: Plugin = {
    name: 'parts',
    enforce: 'pre',
    resolveId(id, importer = '') {
      const external = leaveOut?.(id, importer);
      return id === ENTRY ? id : external && { id: external, external: true };
    },
    load: (id) => (id === ENTRY ? entry : undefined),
  };
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [parts],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      write: false,
      minify: true,
      target: 'es2023',
      rolldownOptions: { input: ENTRY, platform: 'neutral', output: { codeSplitting: false, minify: true } },
    },
  });
  return (built as Rolldown.RolldownOutput).output[0].code;
}

const bundleGame = (name: string): Promise<string> =>
  bundle(`export { ${name}, ${name} as default } from '${root}/packages/shared/src/games/${name}/game.ts'`);

/** It takes the rules from the frozen game, and Node's modules and the word lists from where they are installed. */
function bundleHost(name: string): Promise<string> {
  const hostName = `hosted${name.charAt(0).toUpperCase()}${name.slice(1)}`;
  const entry = `export { ${hostName} as default } from '${root}/apps/server/src/games/${name}.ts'`;
  return bundle(entry, (id, importer) => {
    if (id === `@hoofbeat/shared/games/${name}/game.ts`) return './game.js';
    const isInstalled = importer.startsWith(`${root}/apps/server/`) && !/^(\.|@hoofbeat\/)/.test(id);
    return isInstalled ? id : undefined;
  });
}

async function freeze(name: string): Promise<void> {
  const { version } = gameNamed(name).game.rules;
  const [code, hostCode] = [await bundleGame(name), await bundleHost(name)];
  // A data URL can import no file and no package, so this also shows that the bundle stands alone.
  const frozen: Game = (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;
  const [fault] = faultsOfGoldens(frozen);
  if (fault)
    throw new Error(
      `These are not the rules of version ${version}: ${fault}. Freeze before you change them.`,
    );

  const folder = bundleFolder(name, version);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'game.js'), code);
  writeFileSync(join(folder, 'host.js'), hostCode);
  console.log(
    `Froze ${name} in frozen/${name}/${version}. Now set its version to ${version + 1}, change the rules, and run npm run golden.`,
  );
}

await program
  .name('npm run freeze --')
  .argument('<game>')
  .action((name: string) => freeze(name).catch((error: Error) => program.error(`error: ${error.message}`)))
  .parseAsync();
