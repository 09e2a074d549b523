import type { Plugin } from 'vite';

/** By file of Pixi's. Each edit lets the bundler leave out a part that no game uses, and keep it if one does. */
const EDITS: Record<string, (code: string) => string> = {
  // Only `Assets` can use the loader of sprite sheets.
  'index.mjs': (code) => code.replace("import './spritesheet/init.mjs';", ''),
  'assets/Assets.mjs': (code) => `import '../spritesheet/init.mjs';${code}`,
  // Reading a property counts as a side effect.
  'utils/utils.mjs': (code) => code.replace('earcutModule.default || ', ''),
};

export const leanPixi: Plugin = {
  name: 'lean-pixi',
  apply: 'build',
  transform: (code, id) => EDITS[id.split('/pixi.js/lib/')[1] ?? '']?.(code),
};
