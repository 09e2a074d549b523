import type { Measure, Score } from '@hoofbeat/shared/engine/measure.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { Phase } from '@hoofbeat/shared/protocol/frames.ts';
import type { LiveRun, OwnRoom } from '@hoofbeat/shared/protocol/together.ts';
import { Refused } from '../../refused.ts';
import type { Occupant, Opening, Search } from '../../store/journal-pages.ts';
import type { Party } from './pairing.ts';

export const RUNS_PER_GAME = 20;
export const LIST_KEPT_MS = 1000;

export interface Candidate extends Party {
  id: string;
  hasPlace: boolean;
}

export interface SeatedRoom extends OwnRoom {
  /** Whether the seat is still in the run. */
  isIn: boolean;
}

/** What anyone may know of a live room. */
export interface RoomInfo {
  game: string;
  mode: string;
  status: Phase;
  occupants: Occupant[];
  hasFreeSeat: boolean;
  isInEvent: boolean;
  scores: Score[];
  measure: Measure;
}

/** Reaches live rooms, which need not be in this process. Its answers are plain data, and may be a moment old. */
export interface Directory {
  /** The quick matches that have not started. */
  candidates(): Promise<Candidate[]>;
  /** The public runs in progress that are most worth watching. */
  runs(): Promise<LiveRun[]>;
  /** The runs in progress in which a player has a seat. */
  roomsOf(player: string): Promise<SeatedRoom[]>;
  /** The score so far of each try under way in an event. */
  scoresIn(event: string): Promise<[room: string, score: Score][]>;
  isLive(room: string): Promise<boolean>;
  infoOf(room: string): Promise<RoomInfo | undefined>;
  /** Whether the room had a seat to keep for them. */
  reserveSeat(room: string, player: Player, search: Search): Promise<boolean>;
  /** For one who waits alone and has asked again. */
  renewSearch(room: string, player: Player, search: Search): Promise<void>;
  freeSeat(room: string, player: Player): Promise<void>;
  /** Makes a new room this process's, and then waits for `onClaimed`. False if another has opened it first. */
  claim(opening: Opening, onClaimed?: () => Promise<void>): Promise<boolean>;
  /** Does the work while no other process works on this queue. */
  exclusively<Answer>(queue: string, work: () => Promise<Answer>): Promise<Answer>;
}

export const roomMoving = (): Refused =>
  new Refused(503, 'room-moving', 'This room is moving to another server. Try again in a moment.');
