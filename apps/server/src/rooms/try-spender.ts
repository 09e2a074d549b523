import { Refused } from '../refused.ts';
import { inGroups } from '../store/groups.ts';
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

/** Stores tries as their rooms open, many at a time at the start of an event. */
export class TrySpender {
  readonly #spend: (request: TryRequest) => Promise<TryAnswer>;

  constructor(store: Store) {
    this.#spend = inGroups((requests) => store.write.spendTries(requests));
  }

  /** Marks the opening if it is a try. Throws `TryUnderWay`, or refuses one who has no try left. */
  async spend(request: TryRequest): Promise<void> {
    const answer = await this.#spend(request);
    if (answer === 'spent') request.opening.isTry = true;
    else if (answer === 'no-tries-left') throw new Refused(409, 'no-tries-left', 'You have no try left.');
    else if (typeof answer === 'object') throw new TryUnderWay(answer.underWay);
  }
}
