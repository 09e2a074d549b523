import { today } from '@hoofbeat/shared/protocol/today.ts';
import { DAY_MS, dayOf } from '../world.ts';
import { visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';

export function todayRoutes(app: App, context: Context): void {
  app.get(
    '/api/me/today',
    {
      schema: { summary: 'Your dailies of today, your streak, and the next deal', response: { 200: today } },
    },
    async (request) => {
      const player = await visitorOf(request, context);
      const date = context.world.date();
      const own = player
        ? await context.store.read.readToday(player.id, date)
        : { streak: null, firstTries: [], challenges: [] };
      return { day: dayOf(date), nextDealInMs: DAY_MS - (date % DAY_MS), ...own };
    },
  );
}
