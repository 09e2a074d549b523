import { measureOf } from '@hoofbeat/shared/engine/measure.ts';
import { newRoom, type Player, type RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { type Challenge, challenge, challengeRequest } from '@hoofbeat/shared/protocol/challenges.ts';
import * as z from 'zod/mini';
import { Refused } from '../refused.ts';
import { isTodaysDaily, requireNewestRules, unknownChallenge } from '../rooms/challenge-terms.ts';
import type { StoredChallenge } from '../store/challenges.ts';
import { newId } from '../world.ts';
import { requirePlayer, visitorOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { noScore, notYourRun, requireRun, requireShareable, unknownRun } from './runs.ts';

export function challengeRoutes(app: App, context: Context): void {
  const { store, world, limits, sharing } = context;

  app.post(
    '/api/challenges',
    {
      schema: {
        summary: 'Challenge others to the deal of a lone run of your own',
        body: challengeRequest,
        response: { 200: newRoom },
      },
      config: { rateLimit: { max: limits.sharedRunsPerAddressPerMinute } },
    },
    async (request) => {
      const player = await requirePlayer(request, context);
      const run = await requireRun(request.body.run, context);
      requireOwnLoneRun(run, player);
      requireNewestRules(run);
      await requireShareable(run, context);
      const made = await store.read.findChallengeOfRun(run.id);
      if (made) return { id: made };
      const file = await store.read.findReplay(run.id);
      const study = file && (await sharing.study(file));
      const id = study && (await store.write.createChallenge({ id: newId(world), run: run.id, ...study }));
      if (!id) throw unknownRun();
      return { id };
    },
  );

  context.topics.route(
    app,
    '/api/challenges/:id',
    {
      summary: 'A challenge and its answers',
      params: z.object({ id: z.string() }),
      response: { 200: challenge },
    },
    async (request) => {
      const { id } = request.params;
      const visitor = await visitorOf(request, context);
      return {
        key: `challenge ${id}`,
        read: () => store.read.readChallenge(id),
        show: (stored: StoredChallenge | undefined) => show(stored, visitor, world.date()),
      };
    },
  );
}

function requireOwnLoneRun({ seats, scores, countsAs }: RunSummary, player: Player): void {
  if (!seats.some((seat) => seat.player?.id === player.id)) throw notYourRun();
  if (seats.length > 1)
    throw new Refused(409, 'run-not-alone', 'Only a run with one seat makes a challenge.');
  if (scores[0] === null || countsAs === 'called-off') throw noScore();
}

function show(stored: StoredChallenge | undefined, visitor: Player | undefined, date: number): Challenge {
  const player = stored?.run.seats[0]?.player;
  if (!stored || !player) throw unknownChallenge();
  const { id, run, gains, answers, playing } = stored;
  const { game, mode, version, options, day } = run;
  const roleOf = (who: string): NonNullable<Challenge['you']>['role'] => {
    if (who === player.id) return 'maker';
    if (playing.includes(who)) return 'playing';
    return answers.some((answer) => answer.player.id === who) ? 'answered' : 'invited';
  };
  return {
    id,
    game,
    mode,
    version,
    options,
    day,
    ...measureOf(run),
    isTodaysDaily: isTodaysDaily(run, date),
    player,
    run: run.id,
    score: run.scores[0] ?? 0,
    gains,
    answers,
    you: visitor ? { id: visitor.id, role: roleOf(visitor.id) } : null,
  };
}
