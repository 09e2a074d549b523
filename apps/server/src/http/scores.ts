import { type RunSummary, scoreAnswer, scoreRequest } from '@hoofbeat/shared/protocol/api.ts';
import pLimit from 'p-limit';
import { Refused } from '../refused.ts';
import { requirePlayer } from './auth.ts';
import type { App, Context } from './context.ts';
import { nameTaker } from './names.ts';
import { noScore, notYourRun, requireRun } from './runs.ts';

/** A crowd whose runs end together waits here, and not ahead of the look-ups that seat a player. */
const LOOKED_UP_AT_ONCE = 8;

export function scoreRoutes(app: App, context: Context): void {
  const { store } = context;
  const takeName = nameTaker(context);
  const inTurn = pLimit(LOOKED_UP_AT_ONCE);

  app.post(
    '/api/scores',
    {
      schema: {
        summary: 'The rank of a finished run of your own, and a name for a guest',
        body: scoreRequest,
        response: { 200: scoreAnswer },
      },
    },
    async (request) => {
      const { player, run } = await inTurn(async () => ({
        player: await requirePlayer(request, context),
        run: await requireRun(request.body.run, context),
      }));
      requireOwnScore(run, player.id);
      if (request.body.name !== undefined) await takeName(player, request.body.name);
      else if (!player.name) throw new Refused(400, 'name-required', 'Your first score needs a name.');
      const answer = await store.read.readRanks(run, player.id);
      if (answer) return answer;
      throw new Refused(409, 'score-hidden', 'A moderator has taken this score off the leaderboard.');
    },
  );
}

function requireOwnScore(run: RunSummary, player: string): void {
  const scores = run.scores.filter((_, seat) => run.seats[seat]?.player?.id === player);
  if (scores.length === 0) throw notYourRun();
  if (scores.every((score) => score === null)) throw noScore();
  if (!run.ranked) throw new Refused(409, 'run-unranked', 'This run is unranked.');
  if (run.countsAs === 'rated') throw new Refused(409, 'run-rated', 'A rated game has no score to rank.');
}
