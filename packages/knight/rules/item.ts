import type { Context } from './context.ts';
import type { Harm } from './cues.ts';
import type { Hit } from './damage.ts';
import type { BossId, EnemyId } from './ids.ts';
import type { ItemId } from './item-ids.ts';
import type { Push } from './push.ts';
import type { ChunkKind, PieceKind } from './scene.ts';
import type { Square } from './squares.ts';
import type { Memory, Piece } from './state.ts';

export type Family =
  | 'life'
  | 'spread'
  | 'summons'
  | 'tempo'
  | 'fortune'
  | 'damage'
  | 'strike'
  | 'guard'
  | 'force'
  | 'trigger'
  | 'overkill'
  | 'trail'
  | 'combo';

/** What an item does. `attack` deals your damage by itself, and `push` starts a Push. */
export type Tag =
  | 'heal'
  | 'defence'
  | 'attack'
  | 'chain'
  | 'summon'
  | 'form'
  | 'freeze'
  | 'slow'
  | 'stun'
  | 'riches'
  | 'damage'
  | 'strike'
  | 'still'
  | 'push'
  | 'side-push'
  | 'fling'
  | 'overkill'
  | 'trail'
  | 'combo'
  | 'booster'
  | 'chance'
  | 'capture-counter'
  | 'beat-counter';

/** Summed over the build. The cuts come off counters' thresholds. */
export type Stat =
  | 'chain'
  | 'luck'
  | 'luckPerMiss'
  | 'push'
  | 'strikeStun'
  | 'beatCut'
  | 'captureCut'
  | 'comboMs'
  | 'trailBeats';

interface Counter {
  unit: 'captures' | 'beats';
  every: number;
  /** Captures by items count too. */
  any?: true;
}

/** The knight takes a square. `from` is null when a Strike ends there. */
interface Arrival {
  from: Square | null;
  to: Square;
  met: PieceKind | null;
}

type Numbers = Record<string, number>;

/** An owned item, as its own hooks see it. */
export interface Owned<Named extends Numbers = Numbers> {
  id: ItemId;
  item: Item;
  numbers: Named;
  counter: Counter | null;
  memory: Memory;
}

/** The moments that an item can hear and the questions that it can answer. Questions change nothing. */
export interface Hooks<Self = Owned> {
  /** It was picked up. */
  onGain(ctx: Context, self: Self): void;
  /** It was picked up, or a new stage begins. */
  onPlace(ctx: Context, self: Self): void;
  /** It is being sold. */
  onLose(ctx: Context, self: Self): void;
  /** Any item was picked up. */
  onPickup(ctx: Context, self: Self): void;

  /** Its counter is full, or it is forced. `at` is the square of the capture that filled it, if one did. */
  fire(ctx: Context, self: Self, at: Square | null): void;
  /** Whether its counter runs now. */
  counts(ctx: Context, self: Self): boolean;
  /** Whether a full counter fires now, or holds its charge. */
  ready(ctx: Context, self: Self): boolean;
  halvesThresholds(ctx: Context, self: Self): boolean;
  /** A counter item has fired: says whether it fires once more. */
  encore(ctx: Context, self: Self): boolean;
  /** A counter item has fired by its own count. */
  onCounterFired(ctx: Context, self: Self, other: Owned): void;

  /** Damage that it adds to every hit. */
  power(ctx: Context, self: Self): number;
  /** Damage that it adds to this hit. */
  bonus(ctx: Context, self: Self, hit: Hit): number;
  doubles(ctx: Context, self: Self, hit: Hit): boolean;
  /** Whether it takes this hit through a shield. */
  pierces(ctx: Context, self: Self, hit: Hit): boolean;
  /** The number on its icon, if that is not its `power`. */
  shows(ctx: Context, self: Self): number;
  /** The damage of one of the knight's own hits has been worked out. */
  onKnightHit(ctx: Context, self: Self): void;
  /** A pawn has survived a Strike. */
  onStrike(ctx: Context, self: Self, hit: Hit): void;
  onCapture(ctx: Context, self: Self, pawn: Piece, direct: boolean): void;
  /** A direct capture dealt `overkill` more than the pawn's HP. */
  onOverkill(ctx: Context, self: Self, pawn: Piece, overkill: number): void;
  /** Changes what a capture pays into the tray, or in gold. */
  raisePay(ctx: Context, self: Self, pay: number, pawn: Piece): number;

  onArrive(ctx: Context, self: Self, arrival: Arrival): void;
  /** He has moved from one square to another, and taken what was there. */
  onLeap(ctx: Context, self: Self, from: Square, to: Square, met: PieceKind | null): void;
  /** A pawn has sprung one of its traps. */
  onTrap(ctx: Context, self: Self, pawn: Piece): void;
  /** A direct capture and its chain are over. */
  afterChain(ctx: Context, self: Self): void;
  onSpawn(ctx: Context, self: Self, piece: Piece): void;
  onPush(ctx: Context, self: Self, push: Push): void;

  onChunk(ctx: Context, self: Self, kind: ChunkKind): void;
  /** The parts of the beat before the march, in this order. */
  onImpact(ctx: Context, self: Self): void;
  onPatrol(ctx: Context, self: Self): void;
  onFreezeTime(ctx: Context, self: Self): void;
  /** Whether it keeps a pawn from stepping. */
  holds(ctx: Context, self: Self, pawn: Piece): boolean;
  /** A pawn is about to step off the board: says whether it kept it on. */
  turnBack(ctx: Context, self: Self, pawn: Piece): boolean;
  /** An escaped pawn, a skull or the Rook's sweep is about to cost a life: says whether it saved it. */
  block(ctx: Context, self: Self, threat: Piece, harm: Harm): boolean;
  /** The parts of the beat after the escapes, in this order. */
  onSummonsAct(ctx: Context, self: Self): void;
  onBeat(ctx: Context, self: Self): void;

  onHurt(ctx: Context, self: Self): void;
  /** A heal found no life missing. */
  onOverheal(ctx: Context, self: Self): void;
  /** The last life is gone, unless it gives some back. */
  onDeath(ctx: Context, self: Self): void;
}

interface Traits<Named extends Numbers> {
  emoji: string;
  /** How often it drops. */
  weight: 1 | 2 | 3;
  tags: Tag[];
  /** Its own numbers, which its card quotes by name. */
  numbers?: Named;
  stats?: Partial<Record<Stat, number>>;
  counter?: Counter;
  /** Its chance is 1 in this. */
  odds?: number;
  /** It hears each hook after the other items. */
  lastResort?: true;
  /** It drops only once the player owns an item with one of these tags. */
  changes?: Tag[];
  /** It drops only in the campaign, from the stage before one of these enemies first comes. */
  answers?: (EnemyId | BossId)[];
  /** It drops only while this holds. */
  needs?(ctx: Context): boolean;
}

export type Definition<Named extends Numbers = Numbers> = Traits<Named> & Partial<Hooks<Owned<Named>>>;
export type Item = Definition & { family: Family };
export type Catalog = Record<ItemId, Item>;

/** Gives an item's hooks the type of its own numbers. */
export const item = <Named extends Numbers>(definition: Definition<Named>): Definition => definition;
