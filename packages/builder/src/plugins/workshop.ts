import type { Plugin } from 'vite';
import type { Arcade } from '../arcade.ts';
import { findPart } from '../game-package.ts';

const [TO_LAB, TO_SITE] = ['workshop:edit', 'workshop:restart'];

/** The parts that can be swapped without a reload, and by whom. An edit to anything under them stops there. */
const SWAPPED = { view: [TO_LAB, TO_SITE], lab: [TO_LAB] };
const TEXTS = /^.virtual:arcade\/(english|translations)$/;

/**
 * Offers the new module in each of these events, until one is taken up. If none is, the page reloads.
 * It goes first, so that a module that throws still hears of its mend, and on one line, so that source maps hold.
 */
const acceptEdits = (events: string[], part: string, game = ''): string =>
  `
import.meta.hot.accept((edited) => {
  const detail = { game: '${game}', ${part}: edited?.default };
  const isDeclined = (name) => dispatchEvent(new CustomEvent(name, { cancelable: true, detail }));
  if (${JSON.stringify(events)}.every(isDeclined)) location.reload();
});`.replaceAll('\n', '');

/** The lab's tuning tools and the swapping of edited modules, which exist in the dev server alone. */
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
      const [, texts] = TEXTS.exec(id) ?? [];
      if (texts) return { code: acceptEdits([TO_SITE], texts) + code, map: null };
      for (const { game, folder } of packages.filter(({ folder }) => id.startsWith(folder))) {
        for (const [part, events] of Object.entries(SWAPPED))
          if (findPart(folder, part) === id)
            return { code: acceptEdits(events, part, game.name) + code, map: null };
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
