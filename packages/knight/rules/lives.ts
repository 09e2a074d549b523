import { hearing } from './build.ts';
import { emit, type Run, seen } from './context.ts';
import type { Harm } from './cues.ts';
import type { ItemId } from './item-ids.ts';
import type { Ending, Summary } from './scene.ts';
import type { Piece } from './state.ts';

const ENDINGS: Record<Harm, Ending> = { escape: 'overrun', skull: 'skull', sweep: 'boss' };

export function endRun(run: Run, how: Ending, by: Summary['endedBy'] = null): void {
  const { state } = run;
  const ending = state.campaign?.wonWith ? 'victory' : how;
  state.history.endedBy = by;
  state.phase = 'ended';
  state.ending = ending;
  state.knight.strike = null;
  state.knight.held = null;
  emit(run, { kind: 'end', ending });
}

export function heal(run: Run, lives: number, item: ItemId | null): void {
  const { state } = run;
  if (state.lives === state.maxLives) {
    for (const self of hearing(run, 'onOverheal')) self.item.onOverheal(run, self);
    return;
  }
  state.lives = Math.min(state.maxLives, state.lives + lives);
  emit(run, { kind: 'heal', lives: state.lives }, item);
}

/** An escaped pawn, a skull under the knight or the Rook's sweep costs a life, unless an item blocks it. */
export function suffer(run: Run, threat: Piece, cause: Harm): void {
  const { state } = run;
  const blocker = hearing(run, 'block').find((self) => self.item.block(run, self, threat, cause));
  if (cause === 'escape' && threat.hp > 0) emit(run, { kind: 'escape', piece: seen(threat) }, blocker?.id);
  if (cause === 'skull') emit(run, { kind: 'gone', piece: seen(threat), why: 'destroyed' }, blocker?.id);
  if (blocker) return;
  state.lives--;
  const { square } = cause === 'sweep' ? state.knight : threat;
  emit(run, { kind: 'hurt', cause, square, lives: state.lives });
  if (state.lives === 0) for (const self of hearing(run, 'onDeath')) self.item.onDeath(run, self);
  if (state.lives === 0) endRun(run, ENDINGS[cause], threat.enemy ?? 'skull');
  else for (const self of hearing(run, 'onHurt')) self.item.onHurt(run, self);
}
