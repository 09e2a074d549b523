import {
  type CloseReason,
  type DownFrame,
  encodeFrame,
  Up,
  type UpBatch,
  type UpFrame,
} from '@hoofbeat/shared/protocol/frames.ts';
import { SILENCE_MS } from '../clock/attendance.ts';

const FRAMES_PER_SECOND = 50;
/** Enough for all that a client sends again after a long outage. */
const FRAME_BURST = 1000;
/** In ordinary frames: a desync is answered with a whole state, and a pause with a status to every spectator. */
const COSTS: Partial<Record<UpFrame[0], number>> = { [Up.desync]: 100, [Up.salt]: 100, [Up.pause]: 10 };
/** What a seat may send at once on a new socket, however it used the last. */
const FRAMES_AFTER_FLOOD = 5;

/** The server's end of a socket. */
export interface Peer {
  /** Whether its client has asked for a short welcome. */
  asksShort?: boolean;
  send(bytes: Uint8Array): void;
  /** Asks for a sign of life, which a browser gives even while its page's timers are held back. */
  probe(): void;
  /** With a reason, the client is told not to come back. */
  close(reason?: CloseReason): void;
}

export interface Member {
  peer: Peer;
  /** Undefined for a bot, and for a visitor who is no player. */
  player: string | undefined;
  /** Null for a spectator. */
  seat: number | null;
  heardAtMs: number;
  /** How many frames it may send right now. */
  allowance: number;
}

/** Who is connected to a room. */
export class Audience {
  readonly #members = new Set<Member>();
  /** The last member of each seat, who may have left. */
  readonly #seated: (Member | undefined)[] = [];
  #owedWelcome: Set<Member> | undefined;

  get size(): number {
    return this.#members.size;
  }

  get members(): Iterable<Member> {
    return this.#members;
  }

  get spectators(): number {
    return this.size - this.#seated.filter((member) => this.has(member)).length;
  }

  add(peer: Peer, seat: number | null, player: string | undefined, nowMs: number): Member {
    const member = { peer, player, seat: null, heardAtMs: nowMs, allowance: FRAME_BURST };
    const before = seat === null ? undefined : this.#seated[seat];
    // The allowance is the seat's, so that dialling again earns no new burst.
    if (before) member.allowance = Math.max(FRAMES_AFTER_FLOOD, allowanceOf(before, nowMs));
    if (seat !== null) this.#seat(member, seat);
    this.#members.add(member);
    return member;
  }

  /** Moves a player who has been watching into their new seat. */
  seatSpectator(player: string, seat: number): void {
    for (const member of this.#members)
      if (member.player === player && member.seat === null) this.#seat(member, seat);
  }

  /** A seat is gone: its member watches, and those behind move up. */
  closeGap(seat: number): void {
    const [unseated] = this.#seated.splice(seat, 1);
    if (unseated) unseated.seat = null;
    for (const [index, member] of this.#seated.entries()) if (member) member.seat = index;
  }

  has(member: Member | undefined): boolean {
    return member !== undefined && this.#members.has(member);
  }

  /** Closing is the last sign of life of a socket that had not fallen silent. */
  remove(member: Member, nowMs: number): boolean {
    if (!this.#members.delete(member)) return false;
    this.#owedWelcome?.delete(member);
    if (nowMs - member.heardAtMs <= SILENCE_MS) charge(member, 0, nowMs);
    return true;
  }

  owesWelcome(member: Member): void {
    this.#owedWelcome ??= new Set();
    this.#owedWelcome.add(member);
  }

  /** Those who have waited longest. */
  takeOwedWelcome(count: number): Member[] {
    const taken = this.#owedWelcome ? [...this.#owedWelcome].slice(0, count) : [];
    for (const member of taken) this.#owedWelcome?.delete(member);
    return taken;
  }

  lastIn(seat: number): Member | undefined {
    return this.#seated[seat];
  }

  sendTo(seat: number, frame: DownFrame): void {
    const member = this.#seated[seat];
    if (this.has(member)) member?.peer.send(encodeFrame(frame));
  }

  broadcast(frame: DownFrame, except?: Member): void {
    let bytes: Uint8Array | undefined;
    for (const member of this.#members) {
      if (member === except) continue;
      bytes ??= encodeFrame(frame);
      member.peer.send(bytes);
    }
  }

  closeAll(reason?: CloseReason): void {
    const members = [...this.#members];
    this.#members.clear();
    for (const { peer } of members) peer.close(reason);
  }

  /** A seat's newest socket takes it over. */
  #seat(member: Member, seat: number): void {
    const before = this.#seated[seat];
    if (before && this.#members.delete(before)) before.peer.close('seat-taken');
    this.#seated[seat] = member;
    member.seat = seat;
  }
}

export function costOf(frame: UpFrame | UpBatch | undefined): number {
  if (frame?.[0] !== Up.batch) return (frame && COSTS[frame[0]]) ?? 1;
  return frame.reduce<number>((sum, item) => (item === Up.batch ? sum : sum + costOf(item)), 0);
}

const allowanceOf = ({ allowance, heardAtMs }: Member, nowMs: number): number =>
  Math.min(FRAME_BURST, allowance + ((nowMs - heardAtMs) / 1000) * FRAMES_PER_SECOND);

/** Charges a member for a frame, and says whether they could pay. */
export function charge(member: Member, frames: number, nowMs: number): boolean {
  member.allowance = allowanceOf(member, nowMs) - frames;
  member.heardAtMs = nowMs;
  return member.allowance >= 0;
}
