import { defineView, domSurface } from 'hoofbeat/view';
import game from './game.ts';

export default defineView({
  game,
  size: { width: 100, height: 100 },
  surface: domSurface,
  createView: () => ({ draw() {}, listen: ({ commit }) => ({ KeyX: () => commit(1) }) }),
});
