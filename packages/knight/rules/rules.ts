import type { Preset, Refusal, Rules, Setup } from 'hoofbeat/rules';
import { fork, startState } from 'hoofbeat/rules';
import { playBeat } from './beat.ts';
import { chooseOnCard, endStageIfClear } from './campaign.ts';
import type { Commit } from './commit.ts';
import { beginEvent, type Run } from './context.ts';
import type { Cue } from './cues.ts';
import { beginChunk, nextSpawnMs, playSpawn } from './director.ts';
import { drawSeed, releaseDrops } from './drops.ts';
import type { Catalog } from './item.ts';
import { parseItemIds } from './item-ids.ts';
import { move, playHeld, standingKnight, touchDown } from './knight.ts';
import { legalSquares } from './legal.ts';
import { endRun } from './lives.ts';
import { observe } from './observe.ts';
import { gain } from './pickup.ts';
import type { ModeName, Scene } from './scene.ts';
import { SQUARES } from './squares.ts';
import type { State } from './state.ts';
import { TUNING } from './tuning.ts';

/** The items are passed in, so that they import the rules and no rule imports an item. */
export const createRules = (catalog: Catalog): Rules<State, Commit, Scene, Cue> => ({
  version: 1,
  start: (setup, preset) => start(catalog, setup, preset),
  advance: (state, toMs, out) => advance(catalog, state, toMs, out),
  apply: (state, _seat, commit, out) => apply(beginEvent(catalog, state, out), commit),
  resign(state, _seat, out) {
    if (state.ending) return 'run-ended';
    endRun(beginEvent(catalog, state, out), 'resigned');
    return undefined;
  },
  waits: ({ phase }) => phase === 'ready' || phase === 'card',
  scores: ({ score }) => [score],
  outcome: ({ ending, items }) =>
    ending ? { ending, places: [1], badges: items.map(({ id }) => id) } : undefined,
  scene: (state) => observe(beginEvent(catalog, state, [])),
});

function start(catalog: Catalog, setup: Setup, { items = '', drops, hurt }: Preset = {}): State {
  const { timeMs, deal, luck } = startState(setup);
  const state: State = {
    timeMs,
    deal,
    luck,
    mode: setup.mode as ModeName,
    phase: 'ready',
    ending: null,
    board: SQUARES.map(() => null),
    nextId: 1,
    knight: standingKnight(),
    lives: hurt ? TUNING.lives - 1 : TUNING.lives,
    maxLives: TUNING.lives,
    items: [],
    beat: { count: 0, lastMs: 0, nextMs: 0, holdBeats: 0 },
    director: { chunk: 0, beat: 0, stageBeat: 0, lengthBeats: 0, beatMs: 0, spawns: [] },
    drops: {
      earned: 0,
      due: 0,
      seed: drawSeed(deal),
      deal: setup.day === null ? null : fork(deal),
      inert: false,
    },
    score: 0,
    purse: 0,
    combo: { count: 0, endsMs: 0 },
    coinBeats: 0,
    offers: [],
  };
  const run = beginEvent(catalog, state, []);
  beginChunk(run);
  state.beat.nextMs = state.director.beatMs;
  for (const id of parseItemIds(items)) gain(run, id);
  state.drops.inert = drops === 'inert';
  return state;
}

/** Jumps from one due event to the next. At equal times the landing comes first, then the beat, then the spawn. */
function advance(catalog: Catalog, state: State, toMs: number, out: Cue[]): void {
  while (state.phase === 'playing') {
    const landsMs = state.knight.airborne ? state.knight.landsMs : Infinity;
    const dueMs = Math.min(landsMs, state.beat.nextMs, nextSpawnMs(state));
    state.timeMs = Math.min(dueMs, toMs);
    if (dueMs > toMs) return;
    const run = beginEvent(catalog, state, out);
    if (dueMs === landsMs) touchDown(run);
    else if (dueMs === state.beat.nextMs) playBeat(run);
    else playSpawn(run);
    settle(run);
  }
}

function settle(run: Run): void {
  endStageIfClear(run);
  if (run.state.phase !== 'playing') return;
  playHeld(run);
  releaseDrops(run);
}

function apply(run: Run, commit: Commit): Refusal | undefined {
  const { state } = run;
  if (state.phase === 'ended') return 'run-ended';
  if (typeof commit === 'string') return state.phase === 'card' ? chooseOnCard(run, commit) : 'no-stage-card';
  if (state.phase === 'card') return 'stage-card-open';
  if (state.knight.airborne) {
    state.knight.held = commit;
    return undefined;
  }
  if (!legalSquares(state).includes(commit)) return 'illegal-square';
  state.phase = 'playing';
  move(run, commit);
  releaseDrops(run);
  return undefined;
}
