import { defineConfig } from 'vite';
import { ALIASES } from '../../packages/builder/src/folders.ts';
import { notices } from '../../packages/builder/src/plugins/notices.ts';

const { collect, write } = notices();

export default defineConfig({
  root: import.meta.dirname,
  resolve: { alias: ALIASES },
  plugins: [collect(), write],
  // Finding and reading a thousand small modules is most of a start, so only native code and the build's tools stay outside.
  ssr: {
    noExternal: true,
    external: ['@resvg/resvg-wasm', 'better-sqlite3', 'vite', 'typescript'],
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../../dist/server',
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        'store-worker': 'src/store/worker.ts',
        'cluster-worker': 'src/cluster/worker.ts',
        'sharing-worker': 'src/sharing/worker.ts',
        'bot-worker': 'src/bots/worker.ts',
        'ladder-worker': 'src/ladder/worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
