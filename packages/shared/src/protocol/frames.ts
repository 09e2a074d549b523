import { Decoder, Encoder } from '@msgpack/msgpack';
import { byLogOrder, type Entry, type Header, type Result, type Sample } from '../engine/log.ts';
import type { BaseState, Refusal } from '../engine/rules.ts';
import type { CountsAs, PlayerKind } from './api.ts';

/** Version 2 has batches, and rooms that are opened by their socket. */
export const PROTOCOL_VERSION = 2;

export const MAX_FRAME_BYTES = 2048;
export const MAX_SAMPLES_PER_FRAME = 64;
export const MAX_FRAMES_PER_BATCH = 60;

/** Kinds of frame from a client. */
export const Up = {
  commit: 0,
  reach: 1,
  pause: 2,
  resume: 3,
  ping: 4,
  desync: 5,
  salt: 6,
  batch: 7,
} as const;
type Up = typeof Up;

/** Several frames in one, which are taken in their order. */
export type UpBatch = [kind: Up['batch'], ...frames: UpFrame[]];

export type UpFrame =
  | [kind: Up['commit'], sequence: number, timeMs: number, commit: unknown, samples?: Sample[]]
  | [kind: Up['reach'], timeMs: number, samples?: Sample[]]
  | [kind: Up['pause'], timeMs: number, cause?: PauseCause]
  | [kind: Up['resume']]
  | [kind: Up['ping'], sentAtMs: number]
  | [kind: Up['desync']]
  | [kind: Up['salt'], second: number, salt: number];

/** Kinds of frame from the server. */
export const Down = {
  welcome: 0,
  commit: 1,
  refused: 2,
  seal: 3,
  salts: 4,
  status: 5,
  halt: 6,
  go: 7,
  pong: 8,
  notOpened: 9,
} as const;
type Down = typeof Down;

export type DownFrame =
  | [kind: Down['welcome'], welcome: Welcome | ShortWelcome]
  | [kind: Down['commit'], seat: number, sequence: number, timeMs: number, commit: unknown]
  | [kind: Down['refused'], sequence: number, refusal: Refusal]
  | [kind: Down['seal'], timeMs: number, digest: number, settled: number[], ...salts: number[]]
  | [kind: Down['salts'], ...salts: number[]]
  | [kind: Down['status'], status: RoomStatus]
  | [kind: Down['halt']]
  | [kind: Down['go']]
  | [kind: Down['pong'], sentAtMs: number, serverMs: number]
  | [kind: Down['notOpened'], code: string, message: string];

/** An entry that is not sealed yet, with its number among its seat's commits. */
export interface OpenEntry extends Entry {
  sequence: number;
}

export const byOpenOrder = (a: OpenEntry, b: OpenEntry): number =>
  byLogOrder(a, b) || a.sequence - b.sequence;

/** The log is final and stored up to here. */
export interface Seal {
  timeMs: number;
  digest: number;
  /** For each seat, the sequence number of its last commit in the seal. */
  settled: number[];
}

export type Phase = 'waiting' | 'playing' | 'paused' | 'ended';

export interface SeatStatus extends PlayerKind {
  /** The player's id, or null for a bot. */
  player: string | null;
  name: string | null;
  /** The bot's level, or null for a player. */
  bot: string | null;
  present: boolean;
}

/** Game time is `fromMs` until the server's clock shows `startsAtMs`, and runs on with it. */
export interface WallClock {
  fromMs: number;
  startsAtMs: number;
}

/** How a room's people come together. */
export type Meeting = 'invite' | 'quick' | 'rematch';

/** Until it ends, seats and the header's count of them can change, and each change brings a new welcome. */
export interface LobbyStatus {
  meeting: Meeting;
  /** The seat of whoever may add bots and start. */
  host: number | null;
  /** Set while a quick match has enough players and waits a little for more. */
  startsInMs: number | null;
}

/** `call`: the player has gone to a quick match that called them. */
export type PauseCause = 'player' | 'connection' | 'call';

export interface RoomStatus {
  phase: Phase;
  lobby: LobbyStatus | null;
  seats: SeatStatus[];
  pauses: number;
  /** Set while a lone player's run is paused. */
  pauseCause: PauseCause | null;
  /** What the run counts for, or will if it goes on as it has. */
  countsAs: CountsAs;
  /** Whether it is scored or rated. */
  ranked: boolean;
  /** False for a run that has ended and was not stored, since nobody played in it. */
  isKept: boolean;
  /** Whether a lone player has a spectator, or an event's screen, which should not have to wait for batches. */
  isWatched: boolean;
  /** The code of the event that a live room belongs to. */
  event?: string;
  /** Set while a room with several seats counts down or plays. */
  clock: WallClock | null;
  /** Set once the run is saved. Its places and ending are the server's, and can differ from the rules' own. */
  result: Result | null;
}

/** All that a client needs in order to join, resume or recover: a snapshot, and the log since. */
export interface Welcome {
  protocol: number;
  header: Header;
  /** Null for a spectator. */
  seat: number | null;
  /** Differs after an outage, when the room has gone back to where its log stands. */
  epoch: number;
  serverMs: number;
  sealed: BaseState;
  open: OpenEntry[];
  reachedMs: number;
  /** The sequence number of the last commit that the room has from this seat. */
  received: number;
  /** The latest of them that were refused. */
  refusals: [sequence: number, refusal: Refusal][];
  /** From the second after the snapshot's. Later frames carry on where these stop. */
  salts: number[];
  status: RoomStatus;
}

/** For a lone player who dials again, and can play their own way to `reachedMs`. Its salts begin after that. */
export interface ShortWelcome extends Omit<Welcome, 'sealed' | 'open'> {
  /** Of the state at `reachedMs`. */
  digest: number;
}

/** A socket that is closed with this code says why in its reason, and must not reconnect. */
export const CLOSED_FOR_GOOD = 4000;

export type CloseReason =
  | 'unknown-room'
  | 'seat-taken'
  | 'hidden-today'
  | 'hidden-in-event'
  | 'bad-frame'
  | 'flooding'
  | 'too-many-sockets'
  | 'too-many-spectators'
  | 'abandoned'
  | 'banned'
  | 'room-failed';

const encoder = new Encoder();
const decoder = new Decoder();

export const encodeFrame = (frame: UpFrame | UpBatch | DownFrame): Uint8Array<ArrayBuffer> =>
  encoder.encode(frame);

/** A client trusts its server. The server reads frames with `readUpFrame`. */
export const decodeDownFrame = (bytes: Uint8Array): DownFrame => decoder.decode(bytes) as DownFrame;
