import { eventCodeOf } from '@hoofbeat/shared/protocol/events.ts';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { refusal } from '../events/refusals.ts';
import { Refused } from '../refused.ts';
import { Ration } from '../rooms/ration.ts';
import type { StoredEvent } from '../store/events.ts';
import type { Context } from './context.ts';
import { addressOf } from './guards.ts';

export const eventParams = z.object({ id: z.string() });

export const topicKeyOf = (id: string): string => `event ${id}`;

export type RequestAboutEvent = FastifyRequest<{ Params: { id: string } }>;
export type RequireEvent = (request: RequestAboutEvent) => Promise<StoredEvent>;

/** Finds the event that an address names. A code is short, so wrong ones are rationed. */
export function eventLookup({ store, world, limits }: Context): RequireEvent {
  const misses = new Ration(limits.wrongCodesPerAddressPerMinute, 60_000, world.now);
  return async (request) => {
    const address = addressOf(request);
    if (misses.isUsedUp(address))
      throw new Refused(429, 'too-many-requests', 'Your network has tried many wrong codes. Try again soon.');
    const [event] = await store.read.findEvents([eventCodeOf(request.params.id)]);
    if (event) return event;
    misses.use(address, 1);
    throw refusal('unknown-event');
  };
}
