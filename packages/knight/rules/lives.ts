import { hearing } from './build.ts';
import { type Context, emit, seen } from './context.ts';
import type { Harm } from './cues.ts';
import type { ItemId } from './item-ids.ts';
import type { Ending, Summary } from './scene.ts';
import type { Piece } from './state.ts';

const ENDINGS: Record<Harm, Ending> = { escape: 'overrun', skull: 'skull', sweep: 'boss' };

export function endRun(ctx: Context, how: Ending, by: Summary['endedBy'] = null): void {
  const { state } = ctx;
  const ending = state.campaign?.wonWith ? 'victory' : how;
  state.history.endedBy = by;
  state.phase = 'ended';
  state.ending = ending;
  state.knight.strike = null;
  state.knight.held = null;
  emit(ctx, { kind: 'end', ending });
}

export function heal(ctx: Context, lives: number, item: ItemId | null): void {
  const { state } = ctx;
  if (state.lives === state.maxLives) {
    for (const self of hearing(ctx, 'onOverheal')) self.item.onOverheal(ctx, self);
    return;
  }
  state.lives = Math.min(state.maxLives, state.lives + lives);
  emit(ctx, { kind: 'heal', lives: state.lives }, item);
}

/** An escaped pawn, a skull under the knight or the Rook's sweep costs a life, unless an item blocks it. */
export function suffer(ctx: Context, threat: Piece, cause: Harm): void {
  const { state } = ctx;
  const blocker = hearing(ctx, 'block').find((self) => self.item.block(ctx, self, threat, cause));
  if (cause === 'escape' && threat.hp > 0) emit(ctx, { kind: 'escape', piece: seen(threat) }, blocker?.id);
  if (cause === 'skull') emit(ctx, { kind: 'gone', piece: seen(threat), why: 'destroyed' }, blocker?.id);
  if (blocker) return;
  state.lives--;
  const { square } = cause === 'sweep' ? state.knight : threat;
  emit(ctx, { kind: 'hurt', cause, square, lives: state.lives });
  if (state.lives === 0) for (const self of hearing(ctx, 'onDeath')) self.item.onDeath(ctx, self);
  if (state.lives === 0) endRun(ctx, ENDINGS[cause], threat.enemy ?? 'skull');
  else for (const self of hearing(ctx, 'onHurt')) self.item.onHurt(ctx, self);
}
