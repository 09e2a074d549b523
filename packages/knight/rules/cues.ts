import type { BossId } from './ids.ts';
import type { ItemId } from './item-ids.ts';
import type { BossMove, ChunkKind, Ending, Form, KnightMotion, Piece } from './scene.ts';
import type { Offset, Square } from './squares.ts';

/** A piece as it was at the cue, since it may be gone from the scene. */
export type Seen = Pick<
  Piece,
  'id' | 'kind' | 'enemy' | 'veteran' | 'square' | 'hp' | 'maxHp' | 'golden' | 'slow' | 'casing' | 'item'
>;

/** `spent`: an ally that traded, or a sprung trap. `left`: walked off the board. `swept`: cleared away without score. `passed`: a drop that was not chosen. */
export type Departure = 'destroyed' | 'spent' | 'left' | 'expired' | 'swept' | 'collected' | 'passed';

export type Harm = 'escape' | 'skull' | 'sweep';

export type Happening =
  /** `item` made a difference, from a square and on some squares, if any. What it did follows, under the same `item`. */
  | { kind: 'fired'; from: Square | null; targets: Square[] }
  /** `item` winds up: the Comet marks, the Cloud arms, the Barricade moves, snow falls, the Shield is ready again. */
  | { kind: 'primed'; square: Square | null }
  /** The knight takes off. */
  | { kind: 'hop'; from: Square; to: Square; motion: KnightMotion; landsMs: number }
  /** A held commit was no longer legal at the landing. */
  | { kind: 'fizzle'; square: Square }
  /** A pawn took damage and lives. */
  | { kind: 'hit'; piece: Seen; damage: number; strike: boolean }
  /** A shield-bearer took no damage from a Strike. */
  | { kind: 'blocked'; piece: Seen }
  /** The knight's hop also hits these pawns. */
  | { kind: 'trample'; from: Square; targets: Square[] }
  /** A captured splitter leaves pawns on these squares. Their `spawn` cues follow. */
  | { kind: 'split'; from: Square; targets: Square[] }
  /** A boss that stands on `from` tells its next move, or makes it. A rest has no cue. */
  | { kind: 'boss'; boss: BossId; from: Square; move: BossMove; status: 'announced' | 'made' }
  | { kind: 'cornered'; square: Square }
  /** `damage` is 0 for a capture whatever the HP. */
  | {
      kind: 'capture';
      piece: Seen;
      damage: number;
      direct: boolean;
      /** The damage of a direct capture beyond the pawn's HP. */
      overkill: number;
      points: number;
      /** What its row multiplied the points by. */
      factor: number;
      combo: number;
    }
  | { kind: 'spawn'; piece: Seen }
  /** A piece left the board other than by a capture or an escape. */
  | { kind: 'gone'; piece: Seen; why: Departure }
  /** A pawn stepped off the bottom. If `item` is set, that item took the blow. */
  | { kind: 'escape'; piece: Seen }
  /** `piece.square` is where it came to rest. */
  | { kind: 'push'; piece: Seen; from: Square; toward: Offset; stopped: boolean }
  | { kind: 'status'; piece: Seen; status: 'frozen' | 'thawed' | 'stunned' | 'pulled' | 'veteran' }
  /** `square` is null for an item that was bought or granted. */
  | { kind: 'pickup'; gained: ItemId; square: Square | null }
  /** `square` is where the pawn escaped, the skull stood or the Rook caught him. */
  | { kind: 'hurt'; cause: Harm; square: Square; lives: number }
  | { kind: 'heal'; lives: number }
  | { kind: 'sale'; sold: ItemId; price: number }
  | { kind: 'reroll' }
  | { kind: 'form'; form: Form }
  | { kind: 'beat'; count: number }
  | { kind: 'chunk'; number: number; chunk: ChunkKind }
  | { kind: 'stage'; stage: number; status: 'begun' | 'cleared' | 'won' }
  | { kind: 'end'; ending: Ending };

export type Cue = Happening & {
  /** When the rules decided it. */
  atMs: number;
  /** When it should show: later than `atMs` for what a move causes, which shows at the landing. */
  showMs: number;
  /** The item that caused it, or null for the knight and the march. */
  item: ItemId | null;
};
