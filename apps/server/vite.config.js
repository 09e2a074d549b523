import { defineConfig } from 'vite';
import { notices } from '../../scripts/notices.js';

const { collect, write } = notices();

export default defineConfig({
  root: import.meta.dirname,
  plugins: [collect(), write],
  // Finding and reading a thousand small modules is most of a start, so only native code and word lists stay outside.
  ssr: {
    noExternal: true,
    external: [
      'better-sqlite3',
      'word-list',
      'dictionary-en',
      'dictionary-en-gb',
      'dictionary-pt',
      'dictionary-pt-pt',
    ],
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
        'bot-worker': 'src/bots/worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
