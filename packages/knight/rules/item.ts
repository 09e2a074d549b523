import type { Run } from './context.ts';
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
  onGain(run: Run, self: Self): void;
  /** It was picked up, or a new stage begins. */
  onPlace(run: Run, self: Self): void;
  /** It is being sold. */
  onLose(run: Run, self: Self): void;
  /** Any item was picked up. */
  onPickup(run: Run, self: Self): void;

  /** Its counter is full, or it is forced. `at` is the square of the capture that filled it, if one did. */
  fire(run: Run, self: Self, at: Square | null): void;
  /** Whether its counter runs now. */
  counts(run: Run, self: Self): boolean;
  /** Whether a full counter fires now, or holds its charge. */
  ready(run: Run, self: Self): boolean;
  halvesThresholds(run: Run, self: Self): boolean;
  /** A counter item has fired: says whether it fires once more. */
  encore(run: Run, self: Self): boolean;
  /** A counter item has fired by its own count. */
  onCounterFired(run: Run, self: Self, other: Owned): void;

  /** Damage that it adds to every hit. */
  power(run: Run, self: Self): number;
  /** Damage that it adds to this hit. */
  bonus(run: Run, self: Self, hit: Hit): number;
  doubles(run: Run, self: Self, hit: Hit): boolean;
  /** Whether it takes this hit through a shield. */
  pierces(run: Run, self: Self, hit: Hit): boolean;
  /** The number on its icon, if that is not its `power`. */
  shows(run: Run, self: Self): number;
  /** The damage of one of the knight's own hits has been worked out. */
  onKnightHit(run: Run, self: Self): void;
  /** A pawn has survived a Strike. */
  onStrike(run: Run, self: Self, hit: Hit): void;
  onCapture(run: Run, self: Self, pawn: Piece, direct: boolean): void;
  /** A direct capture dealt `overkill` more than the pawn's HP. */
  onOverkill(run: Run, self: Self, pawn: Piece, overkill: number): void;
  /** Changes what a capture pays into the tray, or in gold. */
  raisePay(run: Run, self: Self, pay: number, pawn: Piece): number;

  onArrive(run: Run, self: Self, arrival: Arrival): void;
  /** He has moved from one square to another, and taken what was there. */
  onLeap(run: Run, self: Self, from: Square, to: Square, met: PieceKind | null): void;
  /** A pawn has sprung one of its traps. */
  onTrap(run: Run, self: Self, pawn: Piece): void;
  /** A direct capture and its chain are over. */
  afterChain(run: Run, self: Self): void;
  onSpawn(run: Run, self: Self, piece: Piece): void;
  onPush(run: Run, self: Self, push: Push): void;

  onChunk(run: Run, self: Self, kind: ChunkKind): void;
  /** The stages of the beat before the march, in this order. */
  onImpact(run: Run, self: Self): void;
  onPatrol(run: Run, self: Self): void;
  onFreezeTime(run: Run, self: Self): void;
  /** Whether it keeps a pawn from stepping. */
  holds(run: Run, self: Self, pawn: Piece): boolean;
  /** A pawn is about to step off the board: says whether it kept it on. */
  turnBack(run: Run, self: Self, pawn: Piece): boolean;
  /** An escaped pawn, a skull or the Rook's sweep is about to cost a life: says whether it saved it. */
  block(run: Run, self: Self, threat: Piece, harm: Harm): boolean;
  /** The stages of the beat after the escapes, in this order. */
  onSummonsAct(run: Run, self: Self): void;
  onBeat(run: Run, self: Self): void;

  onHurt(run: Run, self: Self): void;
  /** A heal found no life missing. */
  onOverheal(run: Run, self: Self): void;
  /** The last life is gone, unless it gives some back. */
  onDeath(run: Run, self: Self): void;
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
  needs?(run: Run): boolean;
}

export type Definition<Named extends Numbers = Numbers> = Traits<Named> & Partial<Hooks<Owned<Named>>>;
export type Item = Definition & { family: Family };
export type Catalog = Record<ItemId, Item>;

/** Gives an item's hooks the type of its own numbers. */
export const item = <Named extends Numbers>(definition: Definition<Named>): Definition => definition;
