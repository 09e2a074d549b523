import { boardRules as rules } from '../game.ts';
import { ITEMS } from '../items/catalog.ts';
import { addPiece } from '../rules/board.ts';
import { enterBoss } from '../rules/bosses/bosses.ts';
import { ROLLS } from '../rules/chance.ts';
import { beginEvent, type Context } from '../rules/context.ts';
import { force, threshold } from '../rules/counters.ts';
import type { Cue } from '../rules/cues.ts';
import { firstHeading } from '../rules/enemies/enemies.ts';
import { isBoss } from '../rules/ids.ts';
import type { Owned } from '../rules/item.ts';
import type { ItemId } from '../rules/item-ids.ts';
import { standingKnight } from '../rules/knight.ts';
import { gain } from '../rules/pickup.ts';
import type { ModeName, PieceKind } from '../rules/scene.ts';
import { columnOf, type Square } from '../rules/squares.ts';
import type { Piece, Spawn, State } from '../rules/state.ts';

// Sets up positions for tests and for the effect lab. What follows is played by the ordinary rules.

/** A chunk that outlasts any staged scene. */
const LONG_CHUNK_BEATS = 1000;
const BEAT_MS = 1000;

const eventOn = (state: State, out: Cue[] = []): Context => beginEvent(ITEMS, state, out);

function owned(ctx: Context, id: ItemId): Owned {
  const self = ctx.build.items.find((other) => other.id === id);
  if (!self) throw new Error(`"${id}" has not been granted`);
  return self;
}

/** A running game with an empty board and a beat every second. Without `spawns`, no pawn comes by itself. */
export function emptyState({
  mode = 'endless',
  seed = 1,
  spawns = false,
  options = {},
}: {
  mode?: ModeName;
  seed?: number;
  spawns?: boolean;
  options?: Record<string, string>;
} = {}): State {
  const state = rules.start({ mode, seats: 1, options, day: null, dealSeed: seed, luckSeed: seed + 1 });
  state.phase = 'playing';
  if (spawns) return state;
  Object.assign(state.director, { spawns: [], lengthBeats: LONG_CHUNK_BEATS, beatMs: BEAT_MS });
  state.beat.nextMs = BEAT_MS;
  return state;
}

/** Puts a piece on a square, in place of any that is there. `hp` sets `maxHp` too, unless that is given. */
export function place(state: State, kind: PieceKind, square: Square, traits: Partial<Piece> = {}): Piece {
  const { enemy = null, hp = 1 } = traits;
  if (isBoss(enemy)) return enterBoss(eventOn(state), enemy, square, hp);
  return addPiece(eventOn(state), kind, square, { heading: firstHeading({ enemy }, square), ...traits });
}

export function placeKnight(state: State, square: Square): void {
  state.knight = standingKnight(square);
}

/** Has the director bring on a pawn, which items hear as they do any spawn. */
export function queueSpawn(
  state: State,
  square: Square,
  { hp = 1, delayMs = 0, kind = 'pawn' }: Partial<Spawn> & { delayMs?: number } = {},
): void {
  const { spawns } = state.director;
  spawns.push({ atMs: state.timeMs + delayMs, kind, hp, column: columnOf(square) });
  spawns.sort((a, b) => a.atMs - b.atMs);
}

/** Makes the next beat begin a spike. */
export function nearSpike(state: State): void {
  Object.assign(state.director, { chunk: 2, beat: state.director.lengthBeats - 1 });
}

export function grant(state: State, id: ItemId, out: Cue[] = []): void {
  gain(eventOn(state, out), id);
}

/** Leaves an item's counter `short` captures or beats from firing. */
export function armCounter(state: State, id: ItemId, short = 1): void {
  const ctx = eventOn(state);
  const self = owned(ctx, id);
  self.memory.count = Math.max(0, threshold(ctx, self) - short);
}

/** Settles an item's next chance. With `barely`, it takes some Luck to succeed. */
export function forceChance(state: State, id: ItemId, succeeds: boolean | 'barely' = true): void {
  const { memory, item } = owned(eventOn(state), id);
  if (succeeds === 'barely') memory.roll = ROLLS / (item.odds ?? 1);
  else memory.roll = succeeds ? 0 : ROLLS - 1;
}

/** Forces a counter item, as the Conductor would. */
export function fireNow(state: State, id: ItemId, out: Cue[] = []): void {
  const ctx = eventOn(state, out);
  force(ctx, owned(ctx, id));
}
