import type { Preset, Refusal, Rules, Setup } from 'hoofbeat/rules';
import { fork, startState } from 'hoofbeat/rules';
import { playBeat } from './beat.ts';
import { KNIGHTS } from './campaign/knights.ts';
import { termsOf } from './campaign/ranks.ts';
import { chooseOnCard, endStageIfClear, startCampaign } from './campaign/stages.ts';
import type { Commit } from './commit.ts';
import { beginEvent, type Context } from './context.ts';
import type { Cue } from './cues.ts';
import { beginChunk, hurryIfEmpty, nextSpawnMs, playSpawn } from './director.ts';
import { drawSeed, releaseDrops } from './drops.ts';
import { badgesOf, featsOf } from './feats.ts';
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
import { PLAIN_TERMS } from './terms.ts';

/** The items are passed in, so that they import the rules and no rule imports an item. */
export const createRules = (catalog: Catalog): Rules<State, Commit, Scene, Cue> => ({
  version: 2,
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
  outcome: (state) =>
    state.ending ? { ending: state.ending, places: [1], badges: badgesOf(state) } : undefined,
  feats: featsOf,
  scene: (state) => observe(beginEvent(catalog, state, [])),
});

function start(catalog: Catalog, setup: Setup, { items = '', drops, hurt }: Preset = {}): State {
  const { timeMs, deal, luck } = startState(setup);
  const campaign = setup.mode === 'campaign' ? startCampaign(setup, deal, catalog) : null;
  const terms = campaign ? termsOf(campaign.knight, campaign.rank) : { ...PLAIN_TERMS };
  const state: State = {
    timeMs,
    deal,
    luck,
    mode: setup.mode as ModeName,
    terms,
    phase: 'ready',
    ending: null,
    board: SQUARES.map(() => null),
    nextId: 1,
    knight: standingKnight(),
    lives: hurt ? terms.lives - 1 : terms.lives,
    maxLives: terms.lives,
    items: [],
    beat: { count: 0, lastMs: 0, nextMs: 0, holdBeats: 0 },
    director: { chunk: 0, beat: 0, lengthBeats: 0, beatMs: 0, hurriedMs: 0, spawns: [] },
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
    boss: null,
    campaign,
    history: {
      endedBy: null,
      captures: {},
      score: { captures: 0, early: 0, bosses: 0, lives: 0, gold: 0 },
      found: [],
      bought: 0,
      longestCombo: 0,
      bossesMet: [],
      bossesBeaten: [],
    },
  };
  const ctx = beginEvent(catalog, state, []);
  beginChunk(ctx);
  state.beat.nextMs = state.director.beatMs;
  if (campaign) gain(ctx, KNIGHTS[campaign.knight].item);
  for (const id of parseItemIds(items)) gain(ctx, id);
  state.drops.inert = drops === 'inert';
  return state;
}

const landingMs = ({ knight }: State): number => (knight.airborne ? knight.landsMs : Infinity);

export const nextEventMs = (state: State): number =>
  Math.min(landingMs(state), state.beat.nextMs, nextSpawnMs(state));

/** Jumps from one due event to the next. At equal times the landing comes first, then the beat, then the spawn. */
function advance(catalog: Catalog, state: State, toMs: number, out: Cue[]): void {
  while (state.phase === 'playing') {
    const dueMs = nextEventMs(state);
    state.timeMs = Math.min(dueMs, toMs);
    if (dueMs > toMs) return;
    const ctx = beginEvent(catalog, state, out);
    if (dueMs === landingMs(state)) touchDown(ctx);
    else if (dueMs === state.beat.nextMs) playBeat(ctx);
    else playSpawn(ctx);
    settle(ctx);
  }
}

function settle(ctx: Context): void {
  endStageIfClear(ctx);
  if (ctx.state.phase !== 'playing') return;
  playHeld(ctx);
  releaseDrops(ctx);
  hurryIfEmpty(ctx.state);
}

function apply(ctx: Context, commit: Commit): Refusal | undefined {
  const { state } = ctx;
  if (state.phase === 'ended') return 'run-ended';
  if (typeof commit === 'string') return chooseOnCard(ctx, commit);
  if (state.phase === 'card') return 'stage-card-open';
  if (state.knight.airborne) {
    state.knight.held = commit;
    return undefined;
  }
  if (!legalSquares(state).includes(commit)) return 'illegal-square';
  state.phase = 'playing';
  move(ctx, commit);
  releaseDrops(ctx);
  return undefined;
}
