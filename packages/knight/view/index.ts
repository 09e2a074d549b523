import { painterSurface } from 'hoofbeat/pixi';
import type { Ending } from '../rules/scene.ts';
import { ACTIONS } from './actions.ts';
import type { Sprite } from './art/sprites.ts';
import sheet from './art/sprites.ts?atlas';
import { Build } from './hud/build.tsx';
import { Hud } from './hud/hud.tsx';
import { Notices, Overlay } from './hud/overlay.tsx';
import { Badges, Help, Paused } from './hud/parts.tsx';
import { SIZE } from './layout.ts';
import { paintSlab } from './slab.ts';
import { withVersus } from './versus/with-versus.tsx';
import { KnightView } from './view.ts';

const LAST_SHOW_MS: Record<Ending, number> = {
  overrun: 2200,
  skull: 2200,
  boss: 2200,
  victory: 2000,
  resigned: 0,
};

export default withVersus({
  size: SIZE,
  surface: painterSurface<Sprite>(sheet, paintSlab),
  createView: (surface, feed) => new KnightView(surface, feed),
  actions: ACTIONS,
  timesItsSounds: true,
  resultDelayMs: ({ ending }) => LAST_SHOW_MS[ending ?? 'resigned'],
  demo: { headStartMs: 75_000 },
  Hud,
  Overlay,
  Notices,
  Side: Build,
  Paused,
  Help,
  Badges,
});
