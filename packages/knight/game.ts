import { defineGame } from 'hoofbeat/rules';
import { BOT_LEVELS } from './bot/levels.ts';
import { GOALS } from './goals.ts';
import { ITEMS } from './items/catalog.ts';
import { type Commit, commit } from './rules/commit.ts';
import type { Cue } from './rules/cues.ts';
import { KNIGHT_IDS, RANK_IDS } from './rules/ids.ts';
import { createRules } from './rules/rules.ts';
import type { Scene } from './rules/scene.ts';
import type { State } from './rules/state.ts';

const solo = { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score' } as const;

export default defineGame<State, Commit, Scene, Cue>({
  name: 'knight',
  modes: {
    campaign: { ...solo, options: { knight: KNIGHT_IDS, rank: RANK_IDS }, sharesBoard: ['knight'] },
    endless: solo,
    daily: { ...solo, daily: true },
  },
  goals: GOALS,
  commit,
  rules: createRules(ITEMS),
  // A player's first visit need not fetch it.
  createBot: async (_setup, seat) => (await import('./bot/bot.ts')).createKnightBot(seat),
  botLevels: BOT_LEVELS,
  defaultBotLevel: 'person',
});
