import type { OpenEntry } from '@hoofbeat/shared/protocol/frames.ts';

const FIELDS = 4;

/** Entries as one flat array. An object for each would be a quarter of what a full collection must mark. */
export class EntryList {
  readonly #fields: unknown[] = [];

  get length(): number {
    return this.#fields.length / FIELDS;
  }

  get last(): OpenEntry | undefined {
    return this.length > 0 ? this.#at(this.length - 1) : undefined;
  }

  push({ seat, sequence, timeMs, commit }: OpenEntry): void {
    this.#fields.push(seat, sequence, timeMs, commit);
  }

  from(first: number): OpenEntry[] {
    const entries: OpenEntry[] = [];
    for (let index = first; index < this.length; index++) entries.push(this.#at(index));
    return entries;
  }

  dropFirst(count: number): void {
    this.#fields.splice(0, count * FIELDS);
  }

  #at(index: number): OpenEntry {
    const fields = this.#fields;
    const at = index * FIELDS;
    return {
      seat: fields[at],
      sequence: fields[at + 1],
      timeMs: fields[at + 2],
      commit: fields[at + 3],
    } as OpenEntry;
  }
}
