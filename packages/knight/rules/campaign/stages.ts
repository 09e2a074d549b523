import { fork, type Random, type Refusal, type Setup } from 'hoofbeat/rules';
import { allPieces, hasPiece, movePiece, pieceAt, removePiece } from '../board.ts';
import { hearing } from '../build.ts';
import type { Commit } from '../commit.ts';
import { type Context, emit } from '../context.ts';
import { beginChunk, hasStoppedSpawning, stageOf } from '../director.ts';
import { KNIGHT_IDS, RANK_IDS } from '../ids.ts';
import type { Catalog } from '../item.ts';
import { standingKnight } from '../knight.ts';
import { endRun } from '../lives.ts';
import { addScore } from '../purse.ts';
import type { SceneCampaign } from '../scene.ts';
import type { Campaign, State } from '../state.ts';
import { STAGES, stageAt } from './plan.ts';
import { rollPool } from './pool.ts';
import { applyShopChoice, excessItems, rollOffers } from './shop.ts';

export const VICTORY_POINTS = { life: 50, gold: 1 } as const;

function chosen<Id extends string>(ids: readonly [Id, ...Id[]], option: string, name: string = ids[0]): Id {
  const id = ids.find((known) => known === name);
  if (!id) throw new Error(`Knight has no ${option} "${name}". There are: ${ids.join(', ')}`);
  return id;
}

export function startCampaign({ options }: Setup, deal: Random, catalog: Catalog): Campaign {
  const knight = chosen(KNIGHT_IDS, 'knight', options.knight);
  const rank = Number(chosen(RANK_IDS, 'rank', options.rank));
  return { knight, rank, pool: rollPool(fork(deal), catalog, knight), offers: [], rerolls: 0, wonWith: null };
}

function isClear(state: State): boolean {
  if (!hasStoppedSpawning(state) || state.knight.airborne || state.drops.due > 0) return false;
  return !hasPiece(state, 'pawn') && !hasPiece(state, 'drop');
}

export function endStageIfClear(ctx: Context): void {
  const { state } = ctx;
  const { campaign } = state;
  if (!campaign || state.phase !== 'playing' || !isClear(state)) return;
  for (const piece of allPieces(state)) removePiece(ctx, piece, 'swept');
  const stage = stageOf(state);
  emit(ctx, { kind: 'stage', stage, status: 'cleared' });
  if (stage === STAGES.length) {
    campaign.wonWith = state.items.map(({ id }) => id);
    addScore(state, 'lives', state.lives * VICTORY_POINTS.life);
    addScore(state, 'gold', state.purse * VICTORY_POINTS.gold);
    emit(ctx, { kind: 'stage', stage, status: 'won' });
  }
  state.phase = 'card';
  state.knight.held = null;
  campaign.rerolls = 0;
  rollOffers(ctx, campaign);
}

export function chooseOnCard(ctx: Context, choice: Exclude<Commit, number>): Refusal | undefined {
  const { campaign, phase } = ctx.state;
  if (!campaign || phase !== 'card') return 'no-stage-card';
  if (choice === 'begin') {
    if (excessItems(ctx.state) > 0) return 'too-many-items';
    campaign.offers = [];
    beginStage(ctx);
  } else if (choice === 'retire') {
    if (!campaign.wonWith) return 'not-won';
    endRun(ctx, 'victory');
  } else return applyShopChoice(ctx, campaign, choice);
  return undefined;
}

function beginStage(ctx: Context): void {
  const { state } = ctx;
  state.phase = 'playing';
  const { square } = state.knight;
  state.knight = standingKnight();
  // A pony that was bought on the card may stand there.
  const squatter = pieceAt(state, state.knight.square);
  if (squatter) movePiece(ctx, squatter, square, 'hop');
  state.drops.earned = 0;
  state.coinBeats = 0;
  state.combo.count = 0;
  beginChunk(ctx);
  Object.assign(state.beat, {
    lastMs: state.timeMs,
    nextMs: state.timeMs + state.director.beatMs,
    holdBeats: 0,
  });
  for (const self of hearing(ctx, 'onPlace')) self.item.onPlace(ctx, self);
  emit(ctx, { kind: 'stage', stage: stageOf(state), status: 'begun' });
}

export function observeCampaign(state: State, { knight, rank, wonWith }: Campaign): SceneCampaign {
  const stage = stageOf(state);
  const { drops, newEnemy, boss } = stageAt(stage);
  return {
    knight,
    rank,
    stage,
    stages: STAGES.length,
    won: wonWith !== null,
    gold: state.purse,
    slots: state.terms.slots,
    drops,
    dropsLeft: drops - state.drops.earned + state.drops.due,
    newEnemy,
    boss,
  };
}
