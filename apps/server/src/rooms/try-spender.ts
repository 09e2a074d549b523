import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import type { TryAnswer, TryRequest } from '../store/tries.ts';

/** The player has not finished an earlier try, and is to go back to its room. */
export class TryUnderWay extends Error {
  readonly room: string;

  constructor(room: string) {
    super('A try is under way');
    this.room = room;
  }
}

/** Stores tries as their rooms open. Those that come during a write share the next, as at the start of an event. */
export class TrySpender {
  readonly #store: Store;
  #next: { requests: TryRequest[]; answers: Promise<TryAnswer[]> } | undefined;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Marks the opening if it is a try. Throws `TryUnderWay`, or refuses one who has no try left. */
  async spend(request: TryRequest): Promise<void> {
    this.#next ??= this.#beginBatch();
    const index = this.#next.requests.push(request) - 1;
    const answer = (await this.#next.answers)[index];
    if (answer === 'spent') request.opening.isTry = true;
    else if (answer === 'no-tries-left') throw new Refused(409, 'no-tries-left', 'You have no try left.');
    else if (typeof answer === 'object') throw new TryUnderWay(answer.underWay);
  }

  #beginBatch(): { requests: TryRequest[]; answers: Promise<TryAnswer[]> } {
    const requests: TryRequest[] = [];
    const answers = this.#writing.then(() => {
      this.#next = undefined;
      return this.#store.write.spendTries(requests);
    });
    this.#writing = answers.catch(() => {});
    return { requests, answers };
  }
}
