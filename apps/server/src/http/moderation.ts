import {
  actionsRequest,
  nameRules,
  type OpenReports,
  type Outcome,
  openReports,
  outcome,
  recordPage,
  refusedNames,
  sanctions,
  undoRequest,
} from '@hoofbeat/shared/protocol/moderation.ts';
import { MAX_SANCTIONS_LISTED } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { cleanAction, refusalOf } from '../moderation.ts';
import type { Refused } from '../refused.ts';
import type { ActionAnswer, Actor } from '../store/actions.ts';
import type { App, Context } from './context.ts';
import { requireModerator } from './moderators.ts';
import { paging } from './paging.ts';

const ACTIONS_BODY_BYTES = 64 * 1024;

/** What moderators see and do. `moderatorRoutes` keeps everybody else out. */
export function moderationRoutes(app: App, context: Context): void {
  const { store, world, topics } = context;

  /** Each in a transaction of its own, so that seals get in between. It is refused as a whole only if each one is. */
  async function doEach<Item>(
    request: FastifyRequest,
    items: Item[],
    act: (item: Item, actor: Actor) => Promise<ActionAnswer>,
  ): Promise<Outcome> {
    const actor = { moderator: (await requireModerator(request, context)).id, date: world.date() };
    const [entries, refusals]: [number[], Refused[]] = [[], []];
    for (const item of items) {
      const answer = await act(item, actor);
      if (typeof answer === 'string') refusals.push(refusalOf(answer));
      else if (answer !== null) entries.push(answer);
    }
    if (refusals.length === items.length) throw refusals[0];
    topics.refresh(`reports ${actor.moderator}`);
    return { entries, refused: refusals.map(({ code, message }) => ({ code, message })) };
  }

  app.post(
    '/api/moderation/actions',
    {
      schema: { summary: 'Hide, rename, ban and more', body: actionsRequest, response: { 200: outcome } },
      bodyLimit: ACTIONS_BODY_BYTES,
    },
    (request) => doEach(request, request.body.actions.map(cleanAction), store.write.takeAction),
  );

  app.post(
    '/api/moderation/undo',
    { schema: { summary: 'Undo entries of the record', body: undoRequest, response: { 200: outcome } } },
    (request) =>
      doEach(
        request,
        request.body.entries.toSorted((a, b) => b - a),
        store.write.undoAction,
      ),
  );

  topics.route(
    app,
    '/api/moderation/reports',
    { summary: 'The open reports', response: { 200: openReports } },
    async (request) => ({
      key: `reports ${(await requireModerator(request, context)).id}`,
      // A socket outlasts a revocation.
      read: () => requireModerator(request, context).then(() => store.read.readOpenReports()),
      show: (reports: OpenReports) => reports,
    }),
  );

  app.get(
    '/api/moderation/record',
    { schema: { summary: 'Who did what', querystring: z.object(paging), response: { 200: recordPage } } },
    (request) => store.read.readRecord(request.query),
  );

  app.get(
    '/api/moderation/sanctions',
    {
      schema: { summary: 'The bans, locked names and hidden scores in force', response: { 200: sanctions } },
    },
    () => store.read.listSanctions(MAX_SANCTIONS_LISTED),
  );

  app.get(
    '/api/moderation/names',
    { schema: { summary: 'The rules for names', response: { 200: nameRules } } },
    () => store.read.readNameRules(),
  );

  app.get(
    '/api/moderation/names/refused',
    {
      schema: {
        summary: 'Players whose names the rules now refuse',
        querystring: z.object({ after: z._default(z.string(), '') }),
        response: { 200: refusedNames },
      },
    },
    (request) => store.read.findRefusedNames(request.query.after),
  );
}
