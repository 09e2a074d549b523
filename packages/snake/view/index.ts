import { pixiSurface } from 'hoofbeat/pixi';
import { defineView } from 'hoofbeat/view';
import snake from '../game.ts';
import { ACTIONS } from './controls.ts';
import { Help, Hud, Notices } from './hud.tsx';
import { BOARD_SIDE, createSnakeView } from './view.ts';

export default defineView({
  game: snake,
  size: { width: BOARD_SIDE, height: BOARD_SIDE },
  surface: pixiSurface,
  createView: createSnakeView,
  actions: ACTIONS,
  resultDelayMs: () => 450,
  restartsOnAnyKey: true,
  demo: { headStartMs: 30_000, level: 'hard' },
  Hud,
  Notices,
  Help,
});
