import { defineConfig } from 'vite';
import { atlas } from './plugins/atlas.js';

export default defineConfig({
  root: import.meta.dirname,
  // The server names the public path in a <base>, so one build can be hosted anywhere.
  base: './',
  plugins: [atlas()],
  build: {
    outDir: '../../dist/client',
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
