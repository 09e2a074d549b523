import type { Plugin } from 'vite';
import type { Arcade } from '../arcade.ts';
import { findPart } from '../game-package.ts';

/** The parts that the lab can swap while a scene plays. An edit to anything under them stops there. */
const SWAPPED = ['view', 'lab'];

/** Offers the new module to the lab, and reloads any other page. */
const acceptEdits = (game: string, part: string): string => `
import.meta.hot.accept((edited) => {
  const detail = { game: '${game}', ${part}: edited?.default };
  if (edited && dispatchEvent(new CustomEvent('workshop:edit', { cancelable: true, detail }))) location.reload();
});`;

/** The lab's tuning tools, which exist in the dev server alone. */
export function workshop({ packages }: Arcade): Plugin {
  return {
    name: 'workshop',
    apply: 'serve',
    // Vite's scan does not look into the synthesiser's worker, and a late find can reload the page.
    config: () => ({ optimizeDeps: { include: ['zzfx'] } }),

    async configureServer({ middlewares }) {
      const routes = await (await import('./workshop-routes.ts')).workshopRoutes(packages);
      for (const prefix of ['/__workshop', '/assets/sounds'])
        middlewares.use(prefix, (request, response) => routes.routing(request, response));
    },

    transform(code, id) {
      for (const { game, folder } of packages.filter(({ folder }) => id.startsWith(folder))) {
        const part = SWAPPED.find((name) => findPart(folder, name) === id);
        if (part) return { code: code + acceptEdits(game.name, part), map: null };
      }
      return undefined;
    },

    async hotUpdate({ file, type, read }) {
      const game = packages.find(({ folder }) => file === `${folder}/sounds.json`)?.game.name;
      if (!game || type !== 'update') return undefined;
      this.environment.hot.send('workshop:bank', { game, bank: JSON.parse(await read()) });
      return [];
    },
  };
}
