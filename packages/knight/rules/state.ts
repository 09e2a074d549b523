import type { BaseState, Random } from 'hoofbeat/rules';
import type { BossId, EnemyId, KnightId } from './ids.ts';
import type { ItemId } from './item-ids.ts';
import type {
  BossMove,
  Ending,
  Form,
  KnightMotion,
  ModeName,
  Phase,
  Summary,
  Piece as VisiblePiece,
} from './scene.ts';
import type { Square } from './squares.ts';
import type { Terms } from './terms.ts';

export interface Piece extends VisiblePiece {
  /** The beats that it has been on the board. */
  age: number;
  /** The points that its capture scores. One that is worth none pays nothing either. */
  worth: number;
  /** The steps that it will still miss. Its casing stays until the beat after the last. */
  frozenBeats: number;
  /** A slow piece sits out the next beat. */
  resting: boolean;
  /** The damage that delayed effects have promised it. */
  claimed: number;
  /** The items that remember this piece. */
  marks: ItemId[];
}

export interface Strike {
  /** The end away from home. */
  square: Square;
  /** The pawn that was struck at the commit, and the damage worked out for it then. */
  pawnId: number;
  damage: number;
  /** The hits dealt so far. More than one makes it an exchange. */
  hits: number;
}

export interface Knight {
  square: Square;
  from: Square;
  to: Square;
  leftMs: number;
  landsMs: number;
  motion: KnightMotion;
  airborne: boolean;
  held: Square | null;
  strike: Strike | null;
  /** The chain hops made since a direct capture, or null if no chain is running. */
  chainHops: number | null;
  form: Form;
  formMovesLeft: number;
  /** He has made no move or Strike since the last beat. */
  still: boolean;
}

/** What an owned item remembers. Every item has the same fields, and uses those that it needs. */
export interface Memory {
  id: ItemId;
  /** It is owned, but no part of the build. */
  inert: boolean;
  /** Its counter. */
  count: number;
  /** What it has stored up, such as damage or a pending effect. */
  charge: number;
  spent: boolean;
  /** Its next roll, drawn ahead so that the timing of a commit cannot choose it. */
  roll: number;
  /** The chances that it has failed in a row. */
  misses: number;
  summon: { square: Square; from: Square; movedMs: number; armed: boolean } | null;
}

export interface Spawn {
  atMs: number;
  kind: EnemyId | BossId | 'skull' | 'drop';
  hp: number;
  column: number;
}

interface Director {
  /** From 1. */
  chunk: number;
  /** The beats since the chunk began. It passes `lengthBeats` only in the campaign. */
  beat: number;
  lengthBeats: number;
  beatMs: number;
  /** How much sooner an empty board has made the chunk's spawns come. */
  hurriedMs: number;
  /** What the chunk has still to pay out, the next one first. */
  spawns: Spawn[];
}

interface Drops {
  /** How many have been earned, or in the campaign called for in this stage. */
  earned: number;
  /** How many of them still wait for a free square. */
  due: number;
  /** The seed of the next roll. */
  seed: number;
  /** A daily draws its drops apart from its waves, so that neither depends on how the other went. */
  deal: Random | null;
  /** What is collected from now on does nothing, so that a trial shows what the granted items do alone. */
  inert: boolean;
}

export interface Boss {
  id: BossId;
  square: Square;
  /** The moves that it has announced. */
  turn: number;
  next: BossMove;
  cornered: boolean;
}

export interface Campaign {
  knight: KnightId;
  rank: number;
  /** The part of the items that this run can find. */
  pool: ItemId[];
  /** What the stage card sells. */
  offers: { item: ItemId; sold: boolean }[];
  /** Those of this stage card. */
  rerolls: number;
  /** The items held at the victory, or null before it. */
  wonWith: ItemId[] | null;
}

/** What has happened so far. No rule depends on it. */
interface History extends Summary {
  found: ItemId[];
  bought: number;
  longestCombo: number;
  bossesMet: BossId[];
  bossesBeaten: BossId[];
}

export interface State extends BaseState {
  mode: ModeName;
  terms: Terms;
  phase: Phase;
  ending: Ending | null;
  /** By square. */
  board: (Piece | null)[];
  nextId: number;
  knight: Knight;
  lives: number;
  maxLives: number;
  /** In the order of pickup. The array is replaced and never changed, since `buildOf` goes by its identity. */
  items: readonly Memory[];
  beat: { count: number; lastMs: number; nextMs: number; holdBeats: number };
  director: Director;
  drops: Drops;
  score: number;
  /** The tray's total or, in the campaign, the gold. */
  purse: number;
  combo: { count: number; endsMs: number };
  coinBeats: number;
  boss: Boss | null;
  campaign: Campaign | null;
  history: History;
}
