import type { Plugin } from 'vite';

/** Pixi's index registers its loader of sprite sheets for everyone. Only `Assets` can use it, so it goes there. */
export const leanPixi: Plugin = {
  name: 'lean-pixi',
  apply: 'build',
  transform: {
    filter: { id: /pixi\.js.lib.(index|assets.Assets)\.mjs$/ },
    handler: (code, id) =>
      id.endsWith('index.mjs')
        ? code.replace("import './spritesheet/init.mjs';", '')
        : `import '../spritesheet/init.mjs';${code}`,
  },
};
