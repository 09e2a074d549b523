import type { Refusal } from 'hoofbeat/rules';
import { allPieces, movePiece, pieceAt, removePiece } from './board.ts';
import { hearing } from './build.ts';
import { BUYS, type Commit } from './commit.ts';
import { emit, type Run } from './context.ts';
import { beginChunk, hasStoppedSpawning, stageOf } from './director.ts';
import { droppable, nextDeal, rollItem } from './drops.ts';
import type { ItemId } from './item-ids.ts';
import { standingKnight } from './knight.ts';
import { endRun, heal } from './lives.ts';
import { gain } from './pickup.ts';
import type { State } from './state.ts';
import { PRICES, STAGE_DROPS, TUNING } from './tuning.ts';

export const priceOf = ({ catalog }: Run, id: ItemId): number => PRICES[catalog[id].weight];

function isClear(state: State): boolean {
  if (!hasStoppedSpawning(state) || state.knight.airborne || state.drops.due > 0) return false;
  return !state.board.some((piece) => piece?.kind === 'pawn' || piece?.kind === 'drop');
}

export function endStageIfClear(run: Run): void {
  const { state } = run;
  if (state.mode !== 'campaign' || state.phase !== 'playing' || !isClear(state)) return;
  for (const piece of allPieces(state)) removePiece(run, piece, 'swept');
  emit(run, { kind: 'stage', stage: stageOf(state), status: 'cleared' });
  if (stageOf(state) === STAGE_DROPS.length) {
    state.score += state.lives * TUNING.victoryPointsPerLife + state.purse;
    endRun(run, 'victory');
    return;
  }
  state.phase = 'card';
  state.knight.held = null;
  state.offers = rollOffers(run);
}

function rollOffers(run: Run): ItemId[] {
  const random = nextDeal(run.state);
  const offers: ItemId[] = [];
  for (const _ of BUYS) {
    const offer = rollItem(
      run,
      random,
      droppable(run).filter((id) => !offers.includes(id)),
    );
    if (offer) offers.push(offer);
  }
  return offers;
}

export function healRefusal(state: State): Refusal | undefined {
  if (state.lives === state.maxLives) return 'full-life';
  return state.purse < TUNING.healPrice ? 'not-enough-gold' : undefined;
}

export function chooseOnCard(run: Run, choice: Exclude<Commit, number>): Refusal | undefined {
  if (choice === 'heal') return buyLife(run);
  if (choice !== 'begin') return buyOffer(run, run.state.offers[BUYS.indexOf(choice)]);
  beginStage(run);
  return undefined;
}

function buyLife(run: Run): Refusal | undefined {
  const refusal = healRefusal(run.state);
  if (refusal) return refusal;
  run.state.purse -= TUNING.healPrice;
  heal(run, 1, null);
  const useful = droppable(run);
  run.state.offers = run.state.offers.filter((id) => useful.includes(id));
  return undefined;
}

function buyOffer(run: Run, id: ItemId | undefined): Refusal | undefined {
  const { state } = run;
  if (!id) return 'no-such-offer';
  if (state.purse < priceOf(run, id)) return 'not-enough-gold';
  state.purse -= priceOf(run, id);
  state.offers = [];
  gain(run, id);
  return undefined;
}

function beginStage(run: Run): void {
  const { state } = run;
  state.phase = 'playing';
  state.offers = [];
  const { square } = state.knight;
  state.knight = standingKnight();
  // A pony that was bought on the card may stand there.
  const squatter = pieceAt(state, state.knight.square);
  if (squatter) movePiece(run, squatter, square, 'hop');
  state.drops.earned = 0;
  state.coinBeats = 0;
  state.combo.count = 0;
  beginChunk(run);
  Object.assign(state.beat, {
    lastMs: state.timeMs,
    nextMs: state.timeMs + state.director.beatMs,
    holdBeats: 0,
  });
  for (const self of hearing(run, 'onPlace')) self.item.onPlace(run, self);
  emit(run, { kind: 'stage', stage: stageOf(state), status: 'begun' });
}
