import { isSameKind, kindOf, type Player } from '@hoofbeat/shared/protocol/api.ts';
import type { SeatStatus } from '@hoofbeat/shared/protocol/frames.ts';
import type { Occupant } from '../../store/journal-pages.ts';
import type { Presence } from '../clock/pacer.ts';
import type { Audience } from './audience.ts';

/** A seat that has been quiet for this long is asked for a sign of life. */
const QUIET_MS = 2000;

export const occupantOf = (player: Player): Occupant => ({
  player: player.id,
  name: player.name,
  bot: null,
  ...kindOf(player),
});
export const botOf = (level: string): Occupant => ({ player: null, name: null, bot: level });

/** Whose each seat is, and whether they are there. Seats are numbered without gaps. */
export class Seats implements Presence {
  readonly #occupants: Occupant[];
  readonly #audience: Audience;
  readonly #takenAtMs: number[];

  /** `occupants` is the opening's own list, so each change is one to the opening. */
  constructor(occupants: Occupant[], audience: Audience, nowMs: number) {
    this.#occupants = occupants;
    this.#audience = audience;
    this.#takenAtMs = occupants.map(() => nowMs);
  }

  get count(): number {
    return this.#occupants.length;
  }

  players(): string[] {
    return this.#occupants.flatMap(({ player }) => player ?? []);
  }

  /** The seats that are not bots'. */
  people(): number[] {
    return [...this.#occupants.keys()].filter((seat) => !this.isBot(seat));
  }

  seatOf(player: string | undefined): number | null {
    const seat = this.#occupants.findIndex((occupant) => occupant.player === player);
    return seat < 0 ? null : seat;
  }

  isBot(seat: number): boolean {
    return Boolean(this.#occupants[seat]?.bot);
  }

  isPresent(seat: number): boolean {
    return this.#audience.has(this.#audience.lastIn(seat));
  }

  hasCome(seat: number): boolean {
    return this.#audience.lastIn(seat) !== undefined;
  }

  /** On their socket, or else when they last took the seat. */
  heardAtMs(seat: number): number {
    return Math.max(this.#audience.lastIn(seat)?.heardAtMs ?? 0, this.#takenAtMs[seat] ?? 0);
  }

  /** How long none of its people has been heard from. */
  awayMs(nowMs: number): number {
    return nowMs - Math.max(...this.people().map((seat) => this.heardAtMs(seat)));
  }

  probe(seat: number): void {
    if (this.isPresent(seat)) this.#audience.lastIn(seat)?.peer.probe();
  }

  probeQuiet(nowMs: number): void {
    for (const seat of this.people()) if (nowMs - this.heardAtMs(seat) > QUIET_MS) this.probe(seat);
  }

  /** Shows a seat's player as they are now, or as nobody. Says whether that is new. */
  update(seat: number, player: Player | undefined): boolean {
    const before = this.#occupants[seat] as Occupant;
    // Of two players who have become one, each keeps their own seat.
    const isSeated = player && this.seatOf(player.id) !== null;
    const after = {
      player: isSeated ? before.player : (player?.id ?? null),
      name: player?.name ?? null,
      bot: null,
      // A program that deletes its data has still played as one.
      ...kindOf(player ?? before),
    };
    this.#occupants[seat] = after;
    return after.player !== before.player || after.name !== before.name || !isSameKind(after, before);
  }

  /** A player who has a seat keeps it, under the name that they have now. */
  take(occupant: Occupant, nowMs: number): void {
    const seat = this.seatOf(occupant.player ?? undefined) ?? this.count;
    this.#occupants[seat] = occupant;
    this.#takenAtMs[seat] = nowMs;
    if (occupant.player !== null) this.#audience.seatSpectator(occupant.player, seat);
  }

  /** Those behind it move up. */
  free(seat: number): void {
    this.#occupants.splice(seat, 1);
    this.#takenAtMs.splice(seat, 1);
    this.#audience.closeGap(seat);
  }

  statuses(): SeatStatus[] {
    return this.#occupants.map((occupant, seat) => ({
      ...occupant,
      present: this.isPresent(seat),
    }));
  }
}
