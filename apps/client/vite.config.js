import { defineConfig } from 'vite';
import { notices } from '../../scripts/notices.js';
import { atlas } from './plugins/atlas.js';
import { oldestBrowsers } from './plugins/oldest-browsers.js';
import { preloads } from './plugins/preloads.js';
import { recovery } from './plugins/recovery.js';
import { workshop } from './plugins/workshop.ts';

/** The built page gets its <base> from the server. */
const baseInDevelopment = {
  name: 'base',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<head>', '<head><base href="/">'),
};

const { collect, write } = notices(['@twemoji/svg']);

export default defineConfig({
  root: import.meta.dirname,
  // The server names the public path in a <base>, so one build can be hosted anywhere.
  base: './',
  plugins: [
    baseInDevelopment,
    preloads(),
    atlas(),
    recovery(),
    oldestBrowsers(),
    workshop(),
    collect(),
    write,
  ],
  worker: { plugins: () => [collect()] },
  build: {
    outDir: '../../dist/client',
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
            { name: 'site', test: /src.site.(?!locales)|@preact.signals|lucide-preact/ },
            {
              name: 'pixi',
              test: /pixi\.js.lib.(unsafe-eval|.*(WebGLRenderer|autoDetectRenderer|.Sprite|.ParticleContainer)\.mjs|(rendering|spritesheet|particle-container).init)/,
            },
            // Nothing in this one may import Pixi, or it would take along the renderers that few browsers need.
            {
              name: 'board',
              test: /shared.src.(connection|games.grid|engine.(random|offline))|d3-ease|zod|src.play.(room\.ts|scoring|result-panel|veils|standing)|src.board.(feed|seats|local-source|demo-source)|src.sound.(controls|board-sounds)/,
            },
            {
              name: 'screen',
              test: /src.(board|play|lobby|stage)[\\/]|pages.room\.tsx|kind-tabs|pixi\.js.lib.(index|environment-\w+.\w+Ext)/,
              includeDependenciesRecursively: false,
            },
            {
              debugName: 'game',
              name: (id) => /src.games.(\w+)[\\/]/.exec(id)?.[1],
              test: (id) => !/replay\.tsx|\.json|scenarios|staging/.test(id),
              includeDependenciesRecursively: false,
            },
          ],
        },
      },
    },
  },
});
