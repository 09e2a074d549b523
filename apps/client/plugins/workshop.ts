import type { Plugin } from 'vite';
import { workshopRoutes } from './workshop-routes.ts';

/** The modules that the lab can swap while a scene plays. An edit to anything under them stops there. */
const SWAPPED = {
  client: /\/src\/games\/([^/]+)\/index\.ts$/,
  catalogue: /\/src\/lab\/catalogues\/([^/]+)\.tsx$/,
};
const BANK = /\/src\/games\/([^/]+)\/sounds\.json$/;

/** Offers the new module to the lab, and reloads any other page. */
const acceptEdits = (game: string, part: string): string => `
import.meta.hot.accept((edited) => {
  const detail = { game: '${game}', ${part}: edited?.default };
  if (edited && dispatchEvent(new CustomEvent('workshop:edit', { cancelable: true, detail }))) location.reload();
});`;

/** The lab's tuning tools, which exist in the dev server alone. */
export function workshop(): Plugin {
  return {
    name: 'workshop',
    apply: 'serve',
    // Vite's scan does not look into the synthesiser's worker, and a late find can reload the page.
    config: () => ({ optimizeDeps: { include: ['zzfx'] } }),

    async configureServer({ config, middlewares }) {
      const routes = await workshopRoutes(config.root);
      for (const prefix of ['/__workshop', '/assets/sounds'])
        middlewares.use(prefix, (request, response) => routes.routing(request, response));
    },

    transform(code, id) {
      for (const [part, pattern] of Object.entries(SWAPPED)) {
        const game = pattern.exec(id)?.[1];
        if (game) return { code: code + acceptEdits(game, part), map: null };
      }
      return undefined;
    },

    async hotUpdate({ file, type, read }) {
      const game = BANK.exec(file)?.[1];
      if (!game || type !== 'update') return undefined;
      this.environment.hot.send('workshop:bank', { game, bank: JSON.parse(await read()) });
      return [];
    },
  };
}
