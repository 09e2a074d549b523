import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { type RunSummary, runSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { Refused } from '../refused.ts';
import type { Opening } from '../store/journal-pages.ts';
import { visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';

const params = z.object({ id: z.string() });

export function runRoutes(app: App, context: Context): void {
  app.get(
    '/api/runs/:id',
    { schema: { summary: 'A finished run', params, response: { 200: runSummary } } },
    async (request) => {
      const run = await requireRun(request.params.id, context);
      // Its badges and its ending tell of the event's deal. A daily's deal is open to all.
      if ((await context.arcade.whyHidden(run)) === 'hidden-in-event')
        await requireVisible(request, context, run, run.seats[0]?.player?.id);
      return run;
    },
  );

  app.get(
    '/api/runs/:id/replay',
    { schema: { summary: "A finished run's replay file", params } },
    async (request, reply) => {
      const { id } = request.params;
      const run = await requireRun(id, context);
      await requireVisible(request, context, run, run.seats[0]?.player?.id);
      return reply
        .type('application/octet-stream')
        .header('content-disposition', `attachment; filename="${run.game}-${id}.hoof"`)
        .send(await context.store.read.findReplay(id));
    },
  );
}

export async function requireRun(id: string, { store, arcade }: Context): Promise<RunSummary> {
  // Asked first, because a run that ends meanwhile is stored before its room goes.
  const isLive = await arcade.directory.isLive(id);
  const run = await store.read.findRun(id);
  if (run) return run;
  throw isLive ? new Refused(409, 'run-unfinished', 'This run has not ended yet.') : unknownRun();
}

export const unknownRun = (): Refused => new Refused(404, 'unknown-run', 'There is no run with this id.');

export const notYourRun = (): Refused => new Refused(403, 'not-your-run', 'This run is not yours.');

export const noScore = (): Refused => new Refused(409, 'no-score', 'This run ended with no score.');

const hiddenInEvent = (): Refused =>
  new Refused(403, 'hidden-in-event', 'Until its event ends, only its player can see this run.');

/** Not even its player may pass on an event's deal or score before the bell, or practise on it. */
export async function requireShareable(run: RunSummary, { arcade }: Context): Promise<void> {
  if ((await arcade.whyHidden(run)) === 'hidden-in-event') throw hiddenInEvent();
}

/** `opening` is its room's, where there is one. */
export async function requireVisible(
  request: FastifyRequest,
  context: Context,
  run: Pick<Header, 'id' | 'game' | 'mode' | 'day'>,
  owner: string | null | undefined,
  opening?: Opening,
): Promise<void> {
  const reason = await context.arcade.whyHidden(run, opening);
  if (!reason || (owner && owner === (await visitorOf(request, context))?.id)) return;
  throw reason === 'hidden-in-event'
    ? hiddenInEvent()
    : new Refused(403, 'hidden-today', 'Until its daily closes, only its player can watch this run.');
}
