import type { BossId, EnemyId, KnightId } from './ids.ts';
import type { ItemId } from './item-ids.ts';
import type { LeapName } from './leaps.ts';
import type { Square } from './squares.ts';
import type { Terms } from './terms.ts';

export type ModeName = 'endless' | 'daily' | 'campaign' | 'versus';

/** The clock stands still in all but `playing`. */
export type Phase = 'ready' | 'playing' | 'card' | 'ended';
/** A run that was won stays a `victory`, however it ends after that. */
export type Ending = 'overrun' | 'skull' | 'boss' | 'victory' | 'resigned';
export type Form = 'knight' | 'rook' | 'queen';
export type ChunkKind = 'opener' | 'middle' | 'spike';

/** A `pawn` is any enemy, bosses too; one with a `maxHp` over 1 is a tank. */
export type PieceKind = 'pawn' | 'ally' | 'skull' | 'drop' | 'pony' | 'coin' | 'flame' | 'trap';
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
  /** Which enemy a pawn is, and null for other pieces. */
  enemy: EnemyId | BossId | null;
  /** The columns that its next step goes to the right: -1 or 1 for a bishop, and else 0. */
  heading: number;
  square: Square;
  /** Its last move went from `from` to `square`, and shows from `movedMs` on. */
  from: Square;
  movedMs: number;
  motion: PieceMotion;
  hp: number;
  maxHp: number;
  golden: boolean;
  /** A boss, or a pawn that has been long on the board. It cannot be Pushed, Frozen, Stunned or held. */
  veteran: boolean;
  /** It steps every second beat: a slimy pawn, or a drop under the Turtle. */
  slow: boolean;
  /** Set while it is Frozen. */
  casing: Casing | null;
  stunBeats: number;
  /** What a drop holds, or the item that made an ally, a pony, a coin, a flame or a trap. */
  item: ItemId | null;
  /** The beats that a coin, a flame or a trap has left, or the captures that a pony has. */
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
  leap: LeapName;
  tramples: Terms['tramples'];
  form: Form;
  formMovesLeft: number;
  /** The form is about to end. */
  formWarns: boolean;
  /** The commit that waits for his landing. */
  held: Square | null;
  /** He will be Still on the next beat unless he moves. */
  still: boolean;
}

/** An item's presence above the board: Cloud, Tornado, Cat, Bee, the Comet's mark, and the Barricade under row 7. */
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

/**
 * What a boss does on a beat. `advance` goes a row down, and has no square if that is off the board.
 * `slide` and `flee` go along its row. `sweep` hurts on its squares, and `summon` fills them.
 */
export interface BossMove {
  kind: 'rest' | 'advance' | 'slide' | 'flee' | 'sweep' | 'summon';
  squares: Square[];
}

export interface SceneBoss {
  id: BossId;
  square: Square;
  hp: number;
  maxHp: number;
  /** What it will do on the next beat. */
  next: BossMove;
  /** The King has nowhere to flee, and takes double damage. */
  cornered: boolean;
  /** The beats until it steps off the board, which ends the run. */
  beatsLeft: number;
}

/** What a stage brings for the first time, and its boss. */
export interface StagePreview {
  newEnemy: EnemyId | null;
  boss: BossId | null;
}

export interface SceneCampaign extends StagePreview {
  knight: KnightId;
  rank: number;
  /** From 1. It passes `stages` if the player goes on after the victory. */
  stage: number;
  stages: number;
  won: boolean;
  gold: number;
  slots: number;
  /** How many drops this stage announced, and how many of them are still to come. */
  drops: number;
  dropsLeft: number;
}

export interface SceneCard {
  /** The stage just cleared, from 1. */
  stage: number;
  next: StagePreview;
  healPrice: number;
  canHeal: boolean;
  /** Bought with `BUYS[index]`. One that is sold keeps its place. */
  offers: { item: ItemId; price: number; affordable: boolean; sold: boolean }[];
  rerollPrice: number;
  canReroll: boolean;
  /** Each owned item and what it fetches, sold with `sale(item)`. */
  sales: { item: ItemId; price: number }[];
  /** How many items must be sold before `begin`. */
  excess: number;
  /** The run is won, and `retire` ends it. */
  canRetire: boolean;
}

/** `early` is what captures in the top rows add. `lives` and `gold` are a victory's bonus. */
export type ScorePart = 'captures' | 'early' | 'bosses' | 'lives' | 'gold';

export interface Summary {
  /** What took the last life. */
  endedBy: EnemyId | BossId | 'skull' | null;
  captures: Partial<Record<ItemId | 'knight', number>>;
  /** The parts add up to the score. */
  score: Record<ScorePart, number>;
}

export interface Scene {
  timeMs: number;
  mode: ModeName;
  phase: Phase;
  ending: Ending | null;
  knight: SceneKnight;
  /** Lowest first. */
  pieces: ScenePiece[];
  /**
   * Where he may move, with whether the pawn there would survive, which makes the move a Strike, or take no damage.
   * Here and elsewhere a square is `row * 8 + column`, from the top left.
   */
  legal: { square: Square; strike: boolean; blocked: boolean }[];
  boss: SceneBoss | null;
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
  campaign: SceneCampaign | null;
  card: SceneCard | null;
  summary: Summary;
}
