import { newRoom } from '@hoofbeat/shared/protocol/api.ts';
import {
  eventChange,
  eventRequest,
  eventTimes,
  extension,
  HOST_KEY_MINUTES,
  hostKey,
  participantChange,
} from '@hoofbeat/shared/protocol/events.ts';
import * as z from 'zod/mini';
import { newEventCode, planOf } from '../events/plan.ts';
import { refusal } from '../events/refusals.ts';
import { timesOf } from '../events/view.ts';
import { gameNamed } from '../games/find.ts';
import { hashToken, newToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import { Ration } from '../rooms/ration.ts';
import { requireUnlocked } from '../rooms/unlocks.ts';
import type { HostAction } from '../store/events.ts';
import { DAY_MS } from '../world.ts';
import { noPlayer, requirePlayer } from './auth.ts';
import type { App, Context } from './context.ts';
import {
  eventParams as params,
  type RequestAboutEvent,
  type RequireEvent,
  topicKeyOf,
} from './event-lookup.ts';
import { addressOf } from './guards.ts';
import { allowedName } from './names.ts';

/** Making an event, and all that only its host may do. */
export function hostRoutes(app: App, context: Context, requireEvent: RequireEvent): void {
  const { store, world, limits, topics } = context;
  const made = new Ration(limits.newEventsPerAddressPerDay, DAY_MS, world.now);
  const response = { 200: eventTimes };

  /** Gives the event's id. */
  async function requireHost(request: RequestAboutEvent): Promise<string> {
    const player = await requirePlayer(request, context);
    const { id, host } = await requireEvent(request);
    if (host !== player.id)
      throw new Refused(403, 'not-the-events-host', "Only the event's host can do this.");
    return id;
  }

  async function act(id: string, action: HostAction): Promise<z.infer<typeof eventTimes>> {
    const event = await store.write.actAsHost(id, action, world.date());
    if (typeof event === 'string') throw refusal(event);
    topics.refresh(topicKeyOf(id));
    return timesOf(event);
  }

  app.post(
    '/api/events',
    { schema: { summary: 'Make an event, and be its host', body: eventRequest, response: { 200: newRoom } } },
    async (request) => {
      const player = await requirePlayer(request, context);
      const plan = {
        ...planOf(request.body),
        title: await allowedName(context, request.body.title, 'title'),
      };
      await requireUnlocked(store, gameNamed(plan.game).game, plan.options, player.id);
      if (made.isUsedUp(addressOf(request)))
        throw new Refused(
          429,
          'too-many-requests',
          'Your network has made many events today. Try again later.',
        );
      for (;;) {
        const id = newEventCode(world);
        const answer = await store.write.createEvent({ ...plan, id }, player.id, world.date());
        if (answer === 'code-taken') continue;
        if (answer === 'no-player') throw noPlayer();
        if (answer !== 'created') throw refusal(answer);
        made.use(addressOf(request), 1);
        return { id };
      }
    },
  );

  app.patch(
    '/api/events/:id',
    { schema: { summary: 'As the host, change the title or lock joining', params, body: eventChange } },
    async (request, reply) => {
      const id = await requireHost(request);
      const { title, isLocked } = request.body;
      const allowed = title === undefined ? title : await allowedName(context, title, 'title');
      await act(id, { do: 'change', title: allowed, isLocked });
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/events/:id/start',
    { schema: { summary: 'As the host, start the clock', params, response } },
    async (request) => act(await requireHost(request), { do: 'start' }),
  );

  app.post(
    '/api/events/:id/extend',
    { schema: { summary: 'As the host, add minutes', params, body: extension, response } },
    async (request) => act(await requireHost(request), { do: 'extend', ...request.body }),
  );

  app.post(
    '/api/events/:id/end',
    {
      schema: {
        summary: 'As the host, ring the bell now, or after it stop the last games',
        params,
        response,
      },
    },
    async (request) => act(await requireHost(request), { do: 'end' }),
  );

  app.patch(
    '/api/events/:id/players/:player',
    {
      schema: {
        summary: 'As the host, rename or remove a participant, or take them back',
        params: z.extend(params, { player: z.string() }),
        body: participantChange,
      },
    },
    async (request, reply) => {
      const id = await requireHost(request);
      const { name, isRemoved } = request.body;
      const change = { isRemoved, name: name === undefined ? name : await allowedName(context, name) };
      if (!(await store.write.changeParticipant(id, request.params.player, change)))
        throw new Refused(404, 'unknown-player', 'This player has not joined the event.');
      topics.refresh(topicKeyOf(id));
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/events/:id/host-key',
    {
      schema: {
        summary: 'As the host, make a key that passes the role on',
        params,
        response: { 200: hostKey },
      },
    },
    async (request) => {
      const key = newToken(world);
      const expiresAt = world.date() + HOST_KEY_MINUTES * 60_000;
      await act(await requireHost(request), { do: 'offer-role', keyHash: hashToken(key), expiresAt });
      return { key };
    },
  );

  app.post(
    '/api/events/:id/host',
    { schema: { summary: "Become the host, with the host's key", params, body: hostKey } },
    async (request, reply) => {
      const player = await requirePlayer(request, context);
      const { id } = await requireEvent(request);
      const answer = await store.write.takeHostRole(id, hashToken(request.body.key), player.id, world.date());
      if (answer === 'no-player') throw noPlayer();
      if (answer === 'host-key-spent')
        throw new Refused(403, 'host-key-spent', 'This key is used, replaced or too old. Make a new one.');
      topics.refresh(topicKeyOf(id));
      return reply.code(204).send();
    },
  );
}
