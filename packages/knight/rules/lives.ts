import { hearing } from './build.ts';
import { emit, type Run, seen } from './context.ts';
import type { ItemId } from './item-ids.ts';
import type { Ending } from './scene.ts';
import type { Piece } from './state.ts';

export function endRun(run: Run, ending: Ending): void {
  const { state } = run;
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

/** An escaped pawn, or a skull under the knight, costs a life unless an item blocks it. */
export function suffer(run: Run, threat: Piece): void {
  const { state } = run;
  const escaped = threat.kind === 'pawn';
  const blocker = hearing(run, 'block').find((self) => self.item.block(run, self, threat));
  if (escaped && threat.hp > 0) emit(run, { kind: 'escape', piece: seen(threat) }, blocker?.id);
  if (!escaped) emit(run, { kind: 'gone', piece: seen(threat), why: 'destroyed' }, blocker?.id);
  if (blocker) return;
  state.lives--;
  emit(run, { kind: 'hurt', cause: escaped ? 'escape' : 'skull', square: threat.square, lives: state.lives });
  if (state.lives === 0) for (const self of hearing(run, 'onDeath')) self.item.onDeath(run, self);
  if (state.lives === 0) endRun(run, escaped ? 'overrun' : 'skull');
  else for (const self of hearing(run, 'onHurt')) self.item.onHurt(run, self);
}
