import { defineView, domSurface } from 'hoofbeat/view';
import game from './game.ts';

export default defineView({
  game,
  size: { width: 200, height: 200 },
  surface: domSurface,
  createView: ({ element }) => ({
    draw({ scene }) {
      element.textContent = `${scene.taps} taps`;
    },
    listen: ({ commit }) => ({ KeyA: () => commit('tap') }),
  }),
});
