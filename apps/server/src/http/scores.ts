import { type RunSummary, scoreAnswer, scoreRequest } from '@hoofbeat/shared/protocol/api.ts';
import { gameNamed } from '../games/find.ts';
import { cleanName } from '../players/names.ts';
import { Refused } from '../refused.ts';
import { dayOf } from '../world.ts';
import { noPlayer, requirePlayer } from './auth.ts';
import type { App, Context } from './context.ts';
import { requireRun } from './runs.ts';

export function scoreRoutes(app: App, context: Context): void {
  app.post(
    '/api/scores',
    {
      schema: {
        summary: 'Put a finished run of your own on its leaderboard',
        body: scoreRequest,
        response: { 200: scoreAnswer },
      },
    },
    async (request) => {
      const player = await requirePlayer(request, context);
      const run = await requireRun(request.body.run, context);
      requireSubmittable(run, player.id);
      const name = request.body.name === undefined ? undefined : cleanName(request.body.name);
      if (!name && !player.name) throw new Refused(400, 'name-required', 'Your first score needs a name.');
      const answer = await context.store.write.submitScore(run, player.id, name);
      if (answer === 'no-player') throw noPlayer();
      if (answer === 'already-submitted')
        throw new Refused(409, answer, 'This run has been submitted already.');
      return answer;
    },
  );
}

function requireSubmittable(run: RunSummary, player: string): void {
  if (!run.seats.some((seat) => seat.player?.id === player))
    throw new Refused(403, 'not-your-run', 'This run is not yours.');
  if (!run.ranked) throw new Refused(409, 'run-unranked', 'This run is unranked.');
  if (run.seats.length > 1)
    throw new Refused(409, 'run-rated', 'A rated game counts without being submitted.');
  const mode = gameNamed(run.game).game.modes[run.mode];
  if (mode?.hiddenForTheDay && run.day !== dayOf(Date.parse(run.endedAt)))
    throw new Refused(
      409,
      'day-over',
      "This run ended after its day, when the others' runs could be copied.",
    );
}
