import { allPieces, pieceAt } from './board.ts';
import { healRefusal, priceOf } from './campaign.ts';
import type { Run } from './context.ts';
import { threshold } from './counters.ts';
import { power } from './damage.ts';
import { stageDrops, stageOf } from './director.ts';
import type { Owned } from './item.ts';
import { canKill } from './knight.ts';
import { legalSquares } from './legal.ts';
import { comboAt, trayMark } from './purse.ts';
import type { Scene, SceneCard, SceneItem, SceneKnight, ScenePiece, Summon } from './scene.ts';
import type { Knight, Piece, State } from './state.ts';
import { nextSquare } from './steps.ts';
import { STAGE_DROPS, TUNING } from './tuning.ts';
import { kindOf } from './waves.ts';

/** What a player may know: nothing of the spawns and rolls to come. */
export function observe(run: Run): Scene {
  const { state } = run;
  const { chunk, beat, lengthBeats } = state.director;
  const inCampaign = state.mode === 'campaign';
  return {
    timeMs: state.timeMs,
    mode: state.mode,
    phase: state.phase,
    ending: state.ending,
    knight: observeKnight(state.knight),
    pieces: allPieces(state).map((piece) => observePiece(run, piece)),
    legal: legalSquares(state).map((square) => {
      const pawn = pieceAt(state, square, 'pawn');
      return { square, strike: pawn !== null && !canKill(run, pawn) };
    }),
    summons: observeSummons(state),
    items: run.build.items.map((self) => observeItem(run, self)),
    lives: state.lives,
    maxLives: state.maxLives,
    score: state.score,
    damage: power(run),
    beat: state.beat,
    chunk: { number: chunk, kind: kindOf(chunk), beat: Math.min(beat, lengthBeats), lengthBeats },
    combo: { count: comboAt(state), endsMs: state.combo.endsMs },
    coinBeats: state.coinBeats,
    tray: inCampaign ? null : observeTray(state),
    campaign: inCampaign ? observeCampaign(state) : null,
    card: state.phase === 'card' ? observeCard(run) : null,
  };
}

function observePiece(run: Run, piece: Piece): ScenePiece {
  const {
    id,
    kind,
    square,
    from,
    movedMs,
    motion,
    hp,
    maxHp,
    golden,
    iron,
    slow,
    casing,
    stunBeats,
    item,
    left,
  } = piece;
  const next = nextSquare(run, piece);
  return {
    id,
    kind,
    square,
    from,
    movedMs,
    motion,
    hp,
    maxHp,
    golden,
    iron,
    slow,
    casing,
    stunBeats,
    item,
    left,
    next,
  };
}

function observeKnight(knight: Knight): SceneKnight {
  const { square, from, to, leftMs, landsMs, motion, form, formMovesLeft, held, still } = knight;
  const formWarns = form !== 'knight' && formMovesLeft <= TUNING.formWarningMoves;
  return { square, from, to, leftMs, landsMs, motion, form, formMovesLeft, formWarns, held, still };
}

function observeSummons({ items }: State): Summon[] {
  const summons: Summon[] = [];
  for (const { id, summon } of items) if (summon) summons.push({ item: id, ...summon });
  return summons;
}

function observeItem(run: Run, self: Owned): SceneItem {
  const { id, item, memory } = self;
  const full = item.counter ? threshold(run, self) : 0;
  return {
    id,
    counter: item.counter
      ? { unit: item.counter.unit, count: Math.min(memory.count, full), threshold: full }
      : null,
    bonus: item.shows?.(run, self) ?? item.power?.(run, self) ?? null,
    spent: memory.spent,
  };
}

function observeTray({ purse, drops }: State): Scene['tray'] {
  const emptyAt = trayMark(drops.earned);
  return { filled: purse - emptyAt, size: trayMark(drops.earned + 1) - emptyAt };
}

function observeCampaign(state: State): Scene['campaign'] {
  const drops = stageDrops(state);
  const dropsLeft = drops - state.drops.earned + state.drops.due;
  return { stage: stageOf(state), stages: STAGE_DROPS.length, gold: state.purse, drops, dropsLeft };
}

function observeCard(run: Run): SceneCard {
  const { state } = run;
  return {
    stage: stageOf(state),
    healPrice: TUNING.healPrice,
    canHeal: healRefusal(state) === undefined,
    offers: state.offers.map((item) => {
      const price = priceOf(run, item);
      return { item, price, affordable: price <= state.purse };
    }),
  };
}
