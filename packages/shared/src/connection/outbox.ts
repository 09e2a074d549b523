import type { OpenEntry, Seal, Welcome } from '../protocol/frames.ts';

/** Numbers a seat's own commits, and keeps them until they are sealed or refused. */
export class Outbox {
  #entries: OpenEntry[] = [];
  #lastSequence = 0;
  #echoedSequence = 0;

  get nextSequence(): number {
    return this.#lastSequence + 1;
  }

  /** Whether the server has yet to send the latest commit back. */
  get awaitsEcho(): boolean {
    return (this.#entries.at(-1)?.sequence ?? 0) > this.#echoedSequence;
  }

  add(entry: OpenEntry): void {
    this.#entries.push(entry);
    this.#lastSequence = entry.sequence;
  }

  echo(sequence: number): void {
    this.#echoedSequence = sequence;
  }

  remove(sequence: number): OpenEntry | undefined {
    const removed = this.#entries.find((entry) => entry.sequence === sequence);
    this.#entries = this.#entries.filter((entry) => entry !== removed);
    return removed;
  }

  seal(settled: Seal['settled']): void {
    this.#entries = this.#entries.filter(({ seat, sequence }) => sequence > (settled[seat] ?? 0));
  }

  clear(): void {
    this.#entries = [];
  }

  /** Starts over from what the room has, and gives the commits that it lacks. */
  rejoin({ seat, open, received }: Welcome): OpenEntry[] {
    const lacking = this.#entries.filter(({ sequence }) => sequence > received);
    // What the room has but has not sealed, a crash can still take from it.
    this.#entries = [...open.filter((entry) => entry.seat === seat), ...lacking];
    this.#lastSequence = lacking.at(-1)?.sequence ?? received;
    this.#echoedSequence = received;
    return lacking;
  }
}
