import { defineView, domSurface } from 'hoofbeat/view';
import game from './game.ts';

export default defineView({
  game,
  size: { width: 200, height: 200 },
  surface: domSurface,
  createView: () => ({ draw() {} }),
});
