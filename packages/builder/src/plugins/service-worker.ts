import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import type { Arcade } from '../arcade.ts';
import { packageRoot } from '../folders.ts';
import { namesIn } from '../game-package.ts';

/** What a visitor's browser stores of a release. Past it, the largest files are left to the network. */
const MOST_BYTES = 20 * 1024 * 1024;
/** The manifest's icons, and fonts for older browsers or for scripts that no interface language has. */
const NOT_NEEDED = /^assets\/app-icon-|\.woff$|-(arabic|hebrew|vietnamese|\w+-ext)-\d+-normal-/;

/** The sources of what few visitors open, and none without a network. */
const SELDOM_OPENED =
  /client\/src\/(moderation|embed|lab)\/|client\/src\/replay\/clip|\/(frozen|adapters)\/\d/;

/** The scripts that are built from those sources, and the style sheets that no other script has. */
function seldomOpenedIn(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const isSeldom = ({ facadeModuleId, moduleIds }: Rolldown.OutputChunk): boolean => {
    const sources = facadeModuleId ? [facadeModuleId] : moduleIds;
    return sources.length > 0 && sources.every((source) => SELDOM_OPENED.test(normalizePath(source)));
  };
  const filesOf = ({ fileName, imports, viteMetadata }: Rolldown.OutputChunk): string[] => [
    fileName,
    ...imports,
    ...(viteMetadata?.importedCss ?? []),
  ];
  const needed = new Set(chunks.filter((chunk) => !isSeldom(chunk)).flatMap(filesOf));
  return chunks.flatMap(filesOf).filter((file) => !needed.has(file));
}

interface Asset {
  path: string;
  bytes: number;
}

function withinLimit(assets: Asset[]): string[] {
  let total = 0;
  return assets
    .toSorted((a, b) => a.bytes - b.bytes)
    .flatMap(({ path, bytes }) => {
      total += bytes;
      return total <= MOST_BYTES ? path : [];
    });
}

/** Writes `service-worker.js`, with the list of this release's files. `plugins` take part in its build. */
export function serviceWorker({ packages }: Arcade, plugins: Plugin[]): Plugin {
  let code = '';
  return {
    name: 'service-worker',
    apply: 'build',
    enforce: 'post',
    async buildStart() {
      const { output } = (await build({
        configFile: false,
        root: this.environment.config.root,
        logLevel: 'warn',
        plugins,
        build: {
          write: false,
          target: this.environment.config.build.target,
          rolldownOptions: {
            input: join(packageRoot, 'apps/client/service-worker/worker.ts'),
            output: { format: 'iife' },
          },
        },
      })) as Rolldown.RolldownOutput;
      code = output[0].code;
    },
    generateBundle(_options, bundle) {
      const files = Object.values(bundle).map((file) => ({
        path: file.fileName,
        content: file.type === 'chunk' ? file.code : file.source,
      }));
      const clips = packages.flatMap(({ folder }) =>
        namesIn(`${folder}/sounds`).map((name) => ({
          path: `assets/sounds/${name}`,
          content: readFileSync(`${folder}/sounds/${name}`),
        })),
      );
      const page = String(files.find(({ path }) => path === 'index.html')?.content);
      const seldom = seldomOpenedIn(bundle);
      const assets = [...files, ...clips]
        .filter(({ path }) => path.startsWith('assets/') && !NOT_NEEDED.test(path) && !seldom.includes(path))
        .map(({ path, content }) => ({ path, bytes: Buffer.byteLength(content) }));
      const release = {
        entry: /<script type="module"[^>]* src="(.+?)"/.exec(page)?.[1],
        revision: createHash('sha256').update(page).digest('hex').slice(0, 8),
        games: packages.map(({ game }) => game.name),
        assets: withinLimit(assets),
      };
      const source = `const RELEASE = ${JSON.stringify(release)};\n${code}`;
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
    },
  };
}
