import type { SeatStatus } from '@hoofbeat/shared/protocol/frames.ts';
import type { Occupant } from '../../store/journal-pages.ts';
import type { Audience } from './audience.ts';

/** Whose each seat is, and whether they are there. Seats are numbered without gaps. */
export class Seats {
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

  get hasBots(): boolean {
    return this.#occupants.some(({ bot }) => bot !== null);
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

  /** For one who has not come yet, when the seat became theirs. */
  heardAtMs(seat: number): number {
    return this.#audience.lastIn(seat)?.heardAtMs ?? this.#takenAtMs[seat] ?? 0;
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
    return this.#occupants.map(({ player, name, bot }, seat) => ({
      player,
      name,
      bot,
      present: this.isPresent(seat),
    }));
  }
}
