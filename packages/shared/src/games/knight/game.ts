import type { Game } from '../../engine/game.ts';
import { type Commit, commit } from './commit.ts';
import type { Cue } from './cues.ts';
import { rules } from './rules.ts';
import type { Scene } from './scene.ts';
import type { State } from './state.ts';

const solo = { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score' } as const;

export const knight: Game<State, Commit, Scene, Cue> = {
  name: 'knight',
  modes: { endless: solo, daily: { ...solo, daily: true }, campaign: solo },
  options: {},
  commit,
  rules,
};
