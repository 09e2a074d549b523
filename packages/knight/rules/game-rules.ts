import type { Rules } from 'hoofbeat/rules';
import type { Commit } from './commit.ts';
import type { Cue } from './cues.ts';
import type { Catalog } from './item.ts';
import type { Scene } from './scene.ts';
import type { State } from './state.ts';
import type { GameCue, GameScene } from './versus/scene.ts';
import type { VersusState } from './versus/state.ts';
import { createVersusRules } from './versus/versus.ts';

export type GameState = State | VersusState;
type GameRules = Rules<GameState, Commit, GameScene, GameCue>;

/** The rules of every mode: one board's, or in `versus` those of two. */
export function createGameRules(catalog: Catalog, boardRules: Rules<State, Commit, Scene, Cue>): GameRules {
  const lone = boardRules as GameRules;
  const versus = createVersusRules(catalog, boardRules) as GameRules;
  const rulesOf = (state: GameState): GameRules => ('sides' in state ? versus : lone);
  return {
    version: lone.version,
    start: (setup, preset) => (setup.mode === 'versus' ? versus : lone).start(setup, preset),
    advance: (state, toMs, out) => rulesOf(state).advance(state, toMs, out),
    apply: (state, seat, commit, out) => rulesOf(state).apply(state, seat, commit, out),
    resign: (state, seat, out) => rulesOf(state).resign(state, seat, out),
    waits: (state) => rulesOf(state).waits(state),
    scores: (state) => rulesOf(state).scores(state),
    outcome: (state) => rulesOf(state).outcome(state),
    feats: (state, seat) => rulesOf(state).feats?.(state, seat) ?? {},
    scene: (state) => rulesOf(state).scene(state),
  };
}
