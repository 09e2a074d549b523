import type { Commit } from '@hoofbeat/shared/games/knight/commit.ts';
import type { Cue } from '@hoofbeat/shared/games/knight/cues.ts';
import { knight } from '@hoofbeat/shared/games/knight/game.ts';
import type { Ending, Scene } from '@hoofbeat/shared/games/knight/scene.ts';
import type { GameClient } from '../client.ts';
import { Build } from './hud/build.tsx';
import { Hud } from './hud/hud.tsx';
import { Notices, Overlay } from './hud/overlay.tsx';
import { Badges, Help, Paused } from './hud/parts.tsx';
import { SIZE } from './layout.ts';
import { createView } from './view.ts';

const LAST_SHOW_MS: Record<Ending, number> = { overrun: 1900, skull: 1900, victory: 2000, resigned: 0 };

const client: GameClient<Commit, Scene, Cue> = {
  game: knight,
  size: SIZE,
  createView,
  timesItsSounds: true,
  resultDelayMs: ({ ending }) => LAST_SHOW_MS[ending ?? 'resigned'],
  demo: {
    mode: 'endless',
    headStartMs: 75_000,
    async createBot(seat) {
      const { createKnightBot } = await import('@hoofbeat/shared/games/knight/bot.ts');
      return createKnightBot({ ...seat, level: 'person' });
    },
  },
  Hud,
  Overlay,
  Notices,
  Side: Build,
  Paused,
  Help,
  Badges,
};

export default client;
