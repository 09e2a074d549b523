import { nameRequest } from '@hoofbeat/shared/protocol/api.ts';
import { eventView, MAX_PARTICIPANTS, ownEvents, restRequest } from '@hoofbeat/shared/protocol/events.ts';
import * as z from 'zod/mini';
import { csvOf } from '../events/csv.ts';
import { refusal, requireOwnKind } from '../events/refusals.ts';
import { standingsOf } from '../events/standings.ts';
import { summaryOf, type ViewFor, viewsOf } from '../events/view.ts';
import { noPlayer, requirePlayer, visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { hostRoutes } from './event-hosts.ts';
import { eventLookup, eventParams as params, topicKeyOf } from './event-lookup.ts';
import { allowedName } from './names.ts';
import { wholeNumber } from './paging.ts';

/** A screen is behind by this, and by the time that a read takes. */
const READ_EVERY_MS = 400;

/** What anyone who has an event's code may see and do. */
export function eventRoutes(app: App, context: Context): void {
  const { store, world, arcade, topics } = context;
  const requireEvent = eventLookup(context);
  hostRoutes(app, context, requireEvent);

  async function readViews(id: string, hasLiveScores: boolean): Promise<ViewFor> {
    // Asked first, because a run that ends meanwhile is stored before its room goes.
    const live = hasLiveScores ? await arcade.directory.scoresIn(id) : [];
    const results = await store.read.readEventResults(id);
    if (!results) throw refusal('unknown-event');
    return viewsOf(results, new Map(live), world.date());
  }

  topics.route(
    app,
    '/api/events/:id',
    {
      summary: 'An event with its standings. A WebSocket at this address is sent each change',
      params,
      querystring: z.object({ limit: z._default(wholeNumber(0, MAX_PARTICIPANTS), MAX_PARTICIPANTS) }),
      response: { 200: eventView },
    },
    async (request) => {
      const { id, kind, measure } = await requireEvent(request);
      const player = (await visitorOf(request, context))?.id;
      const { limit } = request.query;
      // Where the lowest wins, a try has no score until it is finished.
      const hasLiveScores = kind === 'score' && !measure.lowestWins;
      return {
        key: topicKeyOf(id),
        everyMs: READ_EVERY_MS,
        read: () => readViews(id, hasLiveScores),
        show: (viewFor: ViewFor) => viewFor(player, limit),
      };
    },
  );

  app.get(
    '/api/events/:id/results.csv',
    { schema: { summary: "An event's standings as a spreadsheet", params } },
    async (request, reply) => {
      const results = await store.read.readEventResults((await requireEvent(request)).id);
      if (!results) throw refusal('unknown-event');
      return reply
        .type('text/csv; charset=utf-8')
        .header('cache-control', 'no-store')
        .header('content-disposition', `attachment; filename="event-${results.event.id}.csv"`)
        .send(csvOf(results.event, standingsOf(results)));
    },
  );

  app.post(
    '/api/events/:id/players',
    {
      schema: {
        summary: 'Join an event, or change your name in it',
        params,
        body: nameRequest,
        response: { 200: nameRequest },
      },
    },
    async (request) => {
      const player = await requirePlayer(request, context);
      const event = await requireEvent(request);
      requireOwnKind(event, player);
      const name = await allowedName(context, request.body.name, player);
      const answer = await store.write.joinEvent(event.id, player.id, name, world.date());
      if (answer === 'no-player') throw noPlayer();
      if (typeof answer === 'string') throw refusal(answer);
      return answer;
    },
  );

  app.patch(
    '/api/events/:id/me',
    { schema: { summary: 'Take a break from a match event, or come back', params, body: restRequest } },
    async (request, reply) => {
      const player = await requirePlayer(request, context);
      const { id } = await requireEvent(request);
      if (!(await store.write.changeParticipant(id, player.id, request.body))) throw refusal('not-joined');
      topics.refresh(topicKeyOf(id));
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/me/events',
    { schema: { summary: 'The latest events that you host or have joined', response: { 200: ownEvents } } },
    async (request, reply) => {
      const player = (await visitorOf(request, context))?.id;
      reply.header('cache-control', 'no-store');
      const events = player ? await store.read.listOwnEvents(player) : [];
      return { events: events.map((event) => summaryOf(event, player)) };
    },
  );
}
