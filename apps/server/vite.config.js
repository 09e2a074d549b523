import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  // Finding and reading a thousand small modules is most of a start, so only native code and word lists stay outside.
  ssr: {
    noExternal: true,
    external: ['better-sqlite3', 'word-list', 'dictionary-pt', '@zxcvbn-ts/language-pt-br'],
  },
  build: {
    ssr: true,
    license: { fileName: 'licenses.md' },
    target: 'node20',
    outDir: '../../dist/server',
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        'store-worker': 'src/store/worker.ts',
        'bot-worker': 'src/bots/worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
