import type { Host } from 'hoofbeat/host';
import { failIf } from './game.ts';

export default {
  loadCheck:
    async ({ options }) =>
    () =>
      void failIf(options.fault, 'check'),
} satisfies Host;
