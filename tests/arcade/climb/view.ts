import { defineView, domSurface } from 'hoofbeat/view';
import game from './game.ts';

export default defineView({
  game,
  size: { width: 400, height: 400 },
  surface: domSurface,
  createView: () => ({
    draw() {},
    listen: (input) => ({ ArrowUp: () => input.commit('step'), ArrowDown: () => input.commit('jump') }),
  }),
});
