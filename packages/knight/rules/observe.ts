import { allPieces, pieceAt } from './board.ts';
import { observeBoss } from './bosses/bosses.ts';
import { observeCard } from './campaign/shop.ts';
import { observeCampaign } from './campaign/stages.ts';
import type { Context } from './context.ts';
import { threshold } from './counters.ts';
import { power } from './damage.ts';
import { chunkBeat } from './director.ts';
import type { Owned } from './item.ts';
import { canKill, hitsShield } from './knight.ts';
import { legalSquares } from './legal.ts';
import { comboAt, trayMark } from './purse.ts';
import type { Scene, SceneItem, SceneKnight, ScenePiece, Summon } from './scene.ts';
import type { Piece, State } from './state.ts';
import { headingFrom, nextSquare } from './steps.ts';
import { TUNING } from './tuning.ts';
import { kindOf } from './waves.ts';

/** What a player may know: nothing of the spawns and rolls to come. */
export function observe(ctx: Context): Scene {
  const { state } = ctx;
  const { chunk, lengthBeats } = state.director;
  const { campaign, history } = state;
  return {
    timeMs: state.timeMs,
    mode: state.mode,
    phase: state.phase,
    ending: state.ending,
    knight: observeKnight(state),
    pieces: allPieces(state).map((piece) => observePiece(ctx, piece)),
    legal: legalSquares(state).map((square) => {
      const pawn = pieceAt(state, square, 'pawn');
      const strike = pawn !== null && !canKill(ctx, pawn);
      return { square, strike, blocked: strike && hitsShield(ctx, pawn) };
    }),
    boss: observeBoss(state),
    summons: observeSummons(state),
    items: ctx.build.items.map((self) => observeItem(ctx, self)),
    lives: state.lives,
    maxLives: state.maxLives,
    score: state.score,
    damage: power(ctx),
    beat: state.beat,
    chunk: { number: chunk, kind: kindOf(chunk), beat: Math.min(chunkBeat(state), lengthBeats), lengthBeats },
    combo: { count: comboAt(state), endsMs: state.combo.endsMs },
    coinBeats: state.coinBeats,
    tray: campaign ? null : observeTray(state),
    campaign: campaign && observeCampaign(state, campaign),
    card: campaign && state.phase === 'card' ? observeCard(ctx, campaign) : null,
    summary: { endedBy: history.endedBy, captures: history.captures, score: history.score },
  };
}

function observePiece(ctx: Context, piece: Piece): ScenePiece {
  const {
    id,
    kind,
    enemy,
    square,
    from,
    movedMs,
    motion,
    hp,
    maxHp,
    golden,
    veteran,
    slow,
    casing,
    stunBeats,
    item,
    left,
  } = piece;
  const next = nextSquare(ctx, piece);
  return {
    id,
    kind,
    enemy,
    heading: headingFrom(square, piece.heading),
    square,
    from,
    movedMs,
    motion,
    hp,
    maxHp,
    golden,
    veteran,
    slow,
    casing,
    stunBeats,
    item,
    left,
    next,
  };
}

function observeKnight({ knight, terms: { leap, tramples } }: State): SceneKnight {
  const { square, from, to, leftMs, landsMs, motion, form, formMovesLeft, held, still } = knight;
  const formWarns = form !== 'knight' && formMovesLeft <= TUNING.formWarningMoves;
  return {
    square,
    from,
    to,
    leftMs,
    landsMs,
    motion,
    leap,
    tramples,
    form,
    formMovesLeft,
    formWarns,
    held,
    still,
  };
}

function observeSummons({ items }: State): Summon[] {
  const summons: Summon[] = [];
  for (const { id, summon } of items) if (summon) summons.push({ item: id, ...summon });
  return summons;
}

function observeItem(ctx: Context, self: Owned): SceneItem {
  const { id, item, memory } = self;
  const full = item.counter ? threshold(ctx, self) : 0;
  return {
    id,
    counter: item.counter
      ? { unit: item.counter.unit, count: Math.min(memory.count, full), threshold: full }
      : null,
    bonus: item.shows?.(ctx, self) ?? item.power?.(ctx, self) ?? null,
    spent: memory.spent,
  };
}

function observeTray({ purse, drops }: State): Scene['tray'] {
  const emptyAt = trayMark(drops.earned);
  return { filled: purse - emptyAt, size: trayMark(drops.earned + 1) - emptyAt };
}
