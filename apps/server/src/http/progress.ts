import { progress } from '@hoofbeat/shared/protocol/api.ts';
import * as z from 'zod/mini';
import { gameNamed } from '../games/find.ts';
import { visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';

const schema = {
  summary: 'Your feats in a game, which decide what you have unlocked',
  params: z.object({ game: z.string() }),
  response: { 200: progress },
};

export function progressRoutes(app: App, context: Context): void {
  app.get('/api/me/progress/:game', { schema }, async (request) => {
    const { game } = gameNamed(request.params.game);
    const visitor = await visitorOf(request, context);
    return visitor ? context.store.read.readProgress(visitor.id, game.name) : {};
  });
}
