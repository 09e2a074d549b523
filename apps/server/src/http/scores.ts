import { leaderboard, scoreAnswer, scoreRequest } from '@hoofbeat/shared/protocol/api.ts';
import * as z from 'zod/mini';
import { gameNamed, modeNamed, optionsFrom } from '../games/find.ts';
import { cleanName } from '../players/names.ts';
import { Refused } from '../refused.ts';
import { boardOf } from '../store/scores.ts';
import { dayOf } from '../world.ts';
import { requirePlayer, visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { requireRun } from './runs.ts';

const MAX_PAGE_ROWS = 100;
const count = (min: number, max: number): z.ZodMiniType<number> =>
  z.pipe(z.coerce.number(), z.int().check(z.gte(min), z.lte(max)));

/** Any other name is taken for one of the game's options. */
const boardQuery = z.catchall(
  z.object({
    offset: z._default(count(0, 1e9), 0),
    limit: z._default(count(1, MAX_PAGE_ROWS), MAX_PAGE_ROWS),
    day: z.optional(z.iso.date()),
  }),
  z.string(),
);

export function scoreRoutes(app: App, context: Context): void {
  const { store, world } = context;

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
      if (run.seats[0]?.player?.id !== player.id)
        throw new Refused(403, 'not-your-run', 'This run is not yours.');
      if (!run.ranked) throw new Refused(409, 'run-unranked', 'This run is unranked.');
      const name = request.body.name === undefined ? player.name : cleanName(request.body.name);
      if (name === null) throw new Refused(400, 'name-required', 'Your first score needs a name.');
      const score = {
        run: request.body.run,
        player: player.id,
        board: boardOf(run),
        score: run.scores[0] ?? 0,
        ended_at: Date.parse(run.endedAt),
      };
      const answer = await store.write.submitScore(score, name);
      if (!answer) throw new Refused(409, 'already-submitted', 'This run is on the leaderboard already.');
      return answer;
    },
  );

  app.get(
    '/api/leaderboards/:game/:mode',
    {
      schema: {
        summary: "Each player's best run",
        params: z.object({ game: z.string(), mode: z.string() }),
        querystring: boardQuery,
        response: { 200: leaderboard },
      },
    },
    async (request) => {
      const { game } = gameNamed(request.params.game);
      const mode = modeNamed(game, request.params.mode);
      if (!mode.ranking) throw new Refused(404, 'no-leaderboard', 'This mode has no leaderboard.');
      const { offset, limit, day = dayOf(world.date()), ...options } = request.query;
      const board = boardOf({
        ...request.params,
        version: game.rules.version,
        options: optionsFrom(game, options),
        day: mode.daily ? day : null,
      });
      return store.read.readLeaderboard({
        board,
        offset,
        limit,
        player: (await visitorOf(request, context))?.id,
      });
    },
  );
}
