import type { ItemId } from './item-ids.ts';
import type { Square } from './squares.ts';

export type ModeName = 'endless' | 'daily' | 'campaign';

/** The clock stands still in all but `playing`. */
export type Phase = 'ready' | 'playing' | 'card' | 'ended';
export type Ending = 'overrun' | 'skull' | 'victory' | 'resigned';
export type Form = 'knight' | 'rook' | 'queen';
export type ChunkKind = 'opener' | 'middle' | 'spike';

/** A `pawn` is always an enemy; one with a `maxHp` over 1 is a tank. */
export type PieceKind = 'pawn' | 'ally' | 'skull' | 'drop' | 'pony' | 'coin' | 'flame';
export type Casing = 'ice' | 'stone' | 'water';

/** `pull` is the grace that brings back a pawn; `fling` goes through the air. */
export type PieceMotion = 'spawn' | 'step' | 'push' | 'pull' | 'hop' | 'fling';

/** A `strike` goes out to a pawn that will survive, and a `bounce` comes back from one. */
export type KnightMotion = 'hop' | 'chain' | 'strike' | 'bounce';

/** Whatever takes up a square, the knight aside. A square holds at most one. */
export interface Piece {
  /** Stays the same while the piece lives, and is never used again. */
  id: number;
  kind: PieceKind;
  square: Square;
  /** Its last move went from `from` to `square`, and shows from `movedMs` on. */
  from: Square;
  movedMs: number;
  motion: PieceMotion;
  hp: number;
  maxHp: number;
  golden: boolean;
  /** A tank of the late game, which cannot be Pushed, Frozen, Stunned or changed as it spawns. */
  iron: boolean;
  /** It steps every second beat: a slimy pawn, or a drop under the Turtle. */
  slow: boolean;
  /** Set while it is Frozen. */
  casing: Casing | null;
  stunBeats: number;
  /** What a drop holds, or the item that made an ally, a pony, a coin or a flame. */
  item: ItemId | null;
  /** The beats that a coin or a flame has left, or the captures that a pony has. */
  left: number;
}

export interface ScenePiece extends Piece {
  /** Where the next beat takes it: its own square if it waits, and null if it steps off the board. */
  next: Square | null;
}

export interface SceneKnight {
  /** The square that he holds or, during a Strike, his home. The legal squares are counted from it. */
  square: Square;
  /** His last flight. He is in the air while `timeMs < landsMs`. */
  from: Square;
  to: Square;
  leftMs: number;
  landsMs: number;
  motion: KnightMotion;
  form: Form;
  formMovesLeft: number;
  /** The form is about to end. */
  formWarns: boolean;
  /** The commit that waits for his landing. */
  held: Square | null;
  /** He will be Still on the next beat unless he moves. */
  still: boolean;
}

/** An item's presence above the board: Cloud, Tornado, Cat, the Comet's mark, and the Barricade under row 7. */
export interface Summon {
  item: ItemId;
  square: Square;
  from: Square;
  movedMs: number;
  /** The Cloud has settled over its aim, or the Barricade holds a pawn. */
  armed: boolean;
}

export interface SceneItem {
  id: ItemId;
  /** It fires when `count` reaches `threshold`. */
  counter: { unit: 'captures' | 'beats'; count: number; threshold: number } | null;
  /** The damage that it adds right now, if that changes during play. */
  bonus: number | null;
  spent: boolean;
}

export interface SceneCard {
  /** The stage just cleared, from 1. */
  stage: number;
  healPrice: number;
  canHeal: boolean;
  /** Bought with `BUYS[index]`. Buying one takes them all away. */
  offers: { item: ItemId; price: number; affordable: boolean }[];
}

export interface Scene {
  timeMs: number;
  mode: ModeName;
  phase: Phase;
  ending: Ending | null;
  knight: SceneKnight;
  /** Lowest first. */
  pieces: ScenePiece[];
  /** Where he may move, with whether the pawn there would survive, which makes the move a Strike. */
  legal: { square: Square; strike: boolean }[];
  summons: Summon[];
  /** In the order of pickup. */
  items: SceneItem[];
  lives: number;
  maxLives: number;
  score: number;
  /** What the knight deals before the bonuses that depend on the target. */
  damage: number;
  /** `holdBeats` are those for which the Guardian Angel still holds everything. */
  beat: { count: number; lastMs: number; nextMs: number; holdBeats: number };
  /** `number` counts from 1, and `beat` from 0 to `lengthBeats`. */
  chunk: { number: number; kind: ChunkKind; beat: number; lengthBeats: number };
  /** The captures of the running combo, or 0, and when it lapses. */
  combo: { count: number; endsMs: number };
  /** The beats left in the Coin window. */
  coinBeats: number;
  /** Progress toward the next drop. Null in the campaign. */
  tray: { filled: number; size: number } | null;
  /** `drops` is how many this stage announced, and `dropsLeft` how many are still to come. */
  campaign: { stage: number; stages: number; gold: number; drops: number; dropsLeft: number } | null;
  card: SceneCard | null;
}
