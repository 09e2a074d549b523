import type { OpenEntry, Seal, Welcome } from '../protocol/frames.ts';

/** Numbers a seat's own commits, and keeps them until they are sealed or refused. */
export class Outbox {
  #entries: OpenEntry[] = [];
  #lastSequence = 0;
  #echoedSequence = 0;

  get entries(): readonly OpenEntry[] {
    return this.#entries;
  }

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

  /** Gives up all that it holds, and gives those that the server had not sent back. */
  clear(): OpenEntry[] {
    return this.#entries.splice(0).filter(({ sequence }) => sequence > this.#echoedSequence);
  }

  /** Starts over from what the room has, and gives the commits that it lacks. */
  rejoin({ seat, open, received }: Welcome): OpenEntry[] {
    const lacking = this.#entries.filter(({ sequence }) => sequence > received);
    // What the room has but has not sealed, a crash can still take from it.
    this.#entries = [...open.filter((entry) => entry.seat === seat), ...lacking];
    // Never lower, since a commit that was given up may still be on its way.
    this.#lastSequence = Math.max(this.#lastSequence, received);
    this.#echoedSequence = received;
    return lacking;
  }
}
