import { defineConfig } from 'vite';
import { atlas } from './plugins/atlas.js';
import { workshop } from './plugins/workshop.ts';

/** The built page gets its <base> from the server. */
const baseInDevelopment = {
  name: 'base',
  apply: 'serve',
  transformIndexHtml: (html) => html.replace('<head>', '<head><base href="/">'),
};

export default defineConfig({
  root: import.meta.dirname,
  // The server names the public path in a <base>, so one build can be hosted anywhere.
  base: './',
  plugins: [baseInDevelopment, atlas(), workshop()],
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
            { name: 'site', test: /src.site.(?!locales)|@preact.signals|lucide-preact/ },
            {
              name: 'pixi',
              test: /pixi\.js.lib.(unsafe-eval|.*(WebGLRenderer|autoDetectRenderer|.Graphics|.Sprite)\.mjs)/,
            },
            {
              name: 'engine',
              test: /engine.(random|salts|offline|timeline|log|digest)\.ts|board.(feed|seats|local-source|demo-source)\.ts|grid\.ts|d3-ease/,
            },
          ],
        },
      },
    },
  },
});
