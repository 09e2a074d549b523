import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  build: {
    ssr: true,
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
