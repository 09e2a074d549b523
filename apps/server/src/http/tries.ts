import { ownTries } from '@hoofbeat/shared/protocol/tries.ts';
import * as z from 'zod/mini';
import { requirePlayer } from './auth.ts';
import type { App, Context } from './context.ts';

export function tryRoutes(app: App, context: Context): void {
  app.get(
    '/api/me/tries/:run',
    {
      schema: {
        summary: 'What a run of your own is a try at, while it is live and after',
        params: z.object({ run: z.string() }),
        response: { 200: ownTries },
      },
    },
    async (request) => {
      const { id } = await requirePlayer(request, context);
      const tries = await context.store.read.findTries(request.params.run);
      return { tries: tries.filter(({ player }) => player === id) };
    },
  );
}
