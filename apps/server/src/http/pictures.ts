import * as z from 'zod/mini';
import type { App, Context } from './context.ts';
import { requireRun, requireShareable, unknownRun } from './runs.ts';

const KEPT_SECONDS = 24 * 60 * 60;

export function pictureRoutes(app: App, context: Context): void {
  const { store, limits, sharing } = context;

  app.get(
    '/api/runs/:id/picture.png',
    {
      schema: { summary: "The picture of a finished run's links", params: z.object({ id: z.string() }) },
      config: { rateLimit: { max: limits.sharedRunsPerAddressPerMinute } },
    },
    async (request, reply) => {
      const run = await requireRun(request.params.id, context);
      await requireShareable(run, context);
      const picture = await sharing.pictureOf(run, async () => {
        const file = await store.read.findReplay(run.id);
        if (!file) throw unknownRun();
        return file;
      });
      return reply
        .type('image/png')
        .header('cache-control', `public, max-age=${KEPT_SECONDS}`)
        .header('cross-origin-resource-policy', 'cross-origin')
        .send(picture);
    },
  );
}
