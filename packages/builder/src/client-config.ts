import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type InlineConfig, normalizePath, type Plugin, type Rolldown } from 'vite';
import type { Arcade } from './arcade.ts';
import { ALIASES, packageRoot } from './folders.ts';
import { arcadeModules } from './plugins/arcade-modules.ts';
import { atlas } from './plugins/atlas.ts';
import { leanPixi } from './plugins/lean-pixi.ts';
import { notices } from './plugins/notices.ts';
import { oldestBrowsers } from './plugins/oldest-browsers.ts';
import { preloads } from './plugins/preloads.ts';
import { recovery } from './plugins/recovery.ts';
import { serviceWorker } from './plugins/service-worker.ts';
import { webManifest } from './plugins/web-manifest.ts';
import { workshop } from './plugins/workshop.ts';

/** The built page gets its <base> from the server. */
const baseInDevelopment: Plugin = {
  name: 'base',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<head>', '<head><base href="/">'),
};

/** The parts of a game that a first visit does not need. */
const LOADED_LATER =
  /\.json$|\/(replay|lab|music)\.\w+$|\/(bot(?!\/levels)|scenes|frozen|adapters|progress|music|shop)\//;

const JSX = { runtime: 'automatic', importSource: 'preact' } as const;

const PREBUNDLED = [
  ...['', '/hooks', '/jsx-runtime', '/jsx-dev-runtime', '-iso'].map((part) => `preact${part}`),
  ...[
    '@msgpack/msgpack',
    '@preact/signals-core',
    'd3-ease',
    'fflate',
    'i18next',
    'lucide-preact',
    'mediabunny',
  ],
  ...['pixi.js', 'pixi.js/unsafe-eval', 'zod/mini'],
];

/**
 * Groups that leave out what their modules import can make files import each other, and so run too soon.
 * They are used only where tests show that they do not: for two or more of Hoofbeat's own games.
 */
function isOwnArcade({ project, packages }: Arcade): boolean {
  const isOwn = (file: string): boolean =>
    existsSync(file) && readFileSync(file, 'utf8').includes('"@hoofbeat/');
  return (
    project === packageRoot &&
    packages.length > 1 &&
    packages.every(({ folder }) => isOwn(`${folder}/package.json`))
  );
}

export function clientConfig(arcade: Arcade): InlineConfig {
  const { project, packages } = arcade;
  const { collect, write } = notices(['@twemoji/svg']);
  const gameOf = (id: string): string | undefined =>
    packages.find(
      ({ folder }) =>
        normalizePath(id).startsWith(`${folder}/`) && !id.includes('node_modules', folder.length),
    )?.game.name;
  const fewerFiles: Rolldown.CodeSplittingGroup[] = [
    // Recursion here would take along the renderers that few browsers need.
    {
      name: 'pixi-surface',
      test: /kit.src.(pixi.(surface|plain-canvas|paint-texture)|effects.motion|browser.fonts)|d3-ease|pixi\.js.lib.(index|environment-\w+.\w+Ext)/,
      includeDependenciesRecursively: false,
    },
    { name: 'effects', test: /kit.src.(pixi|effects|art)/, includeDependenciesRecursively: false },
    {
      name: 'speaker',
      test: /kit.src.sound.(player|speaker|mixer|voices|clips|crush|echo|synthesiser|warmer)|birpc/,
      includeDependenciesRecursively: false,
    },
    { name: 'music-player', test: /kit.src.sound.music/, includeDependenciesRecursively: false },
    {
      debugName: 'game',
      name: gameOf,
      test: (id) => !LOADED_LATER.test(normalizePath(id)),
      includeDependenciesRecursively: false,
    },
  ];
  return {
    configFile: false,
    root: join(packageRoot, 'apps/client'),
    cacheDir: join(project, 'node_modules/.vite'),
    logLevel: 'warn',
    // The server names the public path in a <base>, so one build can be hosted anywhere.
    base: './',
    // A game's own copy of one of these would not share the site's state.
    resolve: { alias: ALIASES, dedupe: ['preact', '@preact/signals-core', 'pixi.js', 'i18next'] },
    // Vite looks for no dependencies from inside node_modules, and would bundle a second kit.
    optimizeDeps: {
      rolldownOptions: { transform: { jsx: JSX } },
      include: PREBUNDLED,
      exclude: ['hoofbeat', '@hoofbeat/shared', '@hoofbeat/kit'],
    },
    oxc: { jsx: JSX },
    server: {
      fs: {
        allow: [
          packageRoot,
          join(project, 'node_modules'),
          arcade.logo,
          ...packages.map(({ folder }) => folder),
        ],
      },
    },
    plugins: [
      baseInDevelopment,
      arcadeModules(arcade),
      preloads(arcade),
      atlas(),
      leanPixi,
      recovery(),
      oldestBrowsers(),
      workshop(arcade),
      webManifest(arcade),
      serviceWorker(arcade, [collect()]),
      collect(),
      write,
    ],
    worker: { plugins: () => [collect()] },
    build: {
      outDir: join(project, 'dist/client'),
      emptyOutDir: true,
      // Inlined, the small font subsets would be downloaded by everyone.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      // Left alone, a first visit is some sixty small files, and their round trips cost more than their bytes.
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              // Each takes along what its modules import, unless an earlier group has it.
              {
                name: 'site',
                test: /client.src.(site.(?!locales|pager|rows|copy-field|speed-select)|shell)|@preact.signals/,
              },
              // Pixi's core imports it, but only its shapes use it.
              {
                name: 'earcut',
                test: /earcut|pixi\.js.lib.utils.utils\.mjs/,
                includeDependenciesRecursively: false,
              },
              {
                name: 'pixi',
                test: /pixi\.js.lib.(unsafe-eval|.*(WebGLRenderer|autoDetectRenderer|.Sprite|.ParticleContainer)\.mjs|(rendering|particle-container).init)/,
              },
              {
                name: 'screen',
                test: /shared.src.(connection|helpers.grid|engine.define-game)|kit.src.(board.(feed|seats|show-view|view)|surface.surface|settings.reduced-motion)|client.src.(board.(?!demo|local|preview)|play[\\/])|pages.room\.tsx|kind-tabs/,
              },
              ...(isOwnArcade(arcade) ? fewerFiles : []),
            ],
          },
        },
      },
    },
  };
}
