import type { Mode } from '@hoofbeat/shared/engine/game.ts';
import { findMode, hasFirstTries } from '@hoofbeat/shared/engine/game.ts';
import { measureOf } from '@hoofbeat/shared/engine/measure.ts';
import {
  kindOf,
  type Leaderboard,
  leaderboard,
  pastDays,
  timeWindow,
} from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyReply } from 'fastify';
import * as z from 'zod/mini';
import { boardOptionsByVersion } from '../games/board-options.ts';
import { gameAtVersion, gameNamed, modeNamed } from '../games/find.ts';
import { Refused } from '../refused.ts';
import type { LeaderboardQuery } from '../store/leaderboards.ts';
import { dayOf } from '../world.ts';
import { tokenHashOf } from './auth.ts';
import type { App, Context } from './context.ts';
import { paging, wholeNumber } from './paging.ts';

const params = z.object({ game: z.string(), mode: z.string() });
const day = z.optional(z.iso.date());
const version = z.optional(wholeNumber(1, 1e6));
const players = z.optional(z.enum(['people', 'programs']));
const tries = z.optional(z.enum(['first', 'all']));

const kindNamed = (name: z.infer<typeof players>) => kindOf({ program: name === 'programs' });

// Any other name in a query is taken for one of the game's options.
const boardQuery = z.catchall(
  z.object({
    ...paging,
    window: z.optional(timeWindow),
    day,
    version,
    players,
    tries,
    player: z.optional(z.string()),
  }),
  z.string(),
);
const daysQuery = z.catchall(z.object({ before: day, version, players, tries }), z.string());

export function leaderboardRoutes(app: App, context: Context): void {
  const { store, world } = context;

  app.get(
    '/api/leaderboards/:game/:mode',
    {
      schema: {
        summary: "Each player's best run, or their rating",
        params,
        querystring: boardQuery,
        response: { 200: leaderboard },
      },
    },
    async (request, reply) => {
      const { offset, limit, window, day, version, players, tries, player, ...options } = request.query;
      const { kind, mode, ranking, ...versions } = await boardNamed(request.params, version, options);
      const period = {
        window: window ?? (mode.daily || day ? 'day' : 'all'),
        day: day ?? dayOf(world.date()),
        tries: triesNamed(tries, mode, window),
      };
      const query = {
        kind,
        players: kindNamed(players),
        ...period,
        offset,
        limit,
        player,
        tokenHash: await tokenHashOf(request, context),
        ...versions,
      };
      const measure = ranking === 'score' && measureOf(mode);
      const heading = { ...period, ranking, ...measure, version: kind.version };
      const json = await store.read.readLeaderboardJson(query, heading);
      // Fastify sends text of this type as it is.
      return (reply as FastifyReply).type('application/json').send(json);
    },
  );

  app.get(
    '/api/leaderboards/:game/:mode/days',
    {
      schema: {
        summary: 'Past days and their winners',
        params,
        querystring: daysQuery,
        response: { 200: pastDays },
      },
    },
    async (request) => {
      const { before = dayOf(world.date()), version, players, tries, ...options } = request.query;
      const { kind, mode } = await boardNamed(request.params, version, options);
      return store.read.readPastDays(kind, before, kindNamed(players), triesNamed(tries, mode));
    },
  );
}

function triesNamed(name: z.infer<typeof tries>, mode: Mode, window = 'day'): 'first' | undefined {
  if (name !== 'first') return undefined;
  if (hasFirstTries(mode) && window === 'day') return name;
  throw new Refused(400, 'no-first-tries', 'Only a daily has first tries, and only in the window "day".');
}

async function boardNamed(
  names: z.infer<typeof params>,
  version: number | undefined,
  options: Record<string, string>,
): Promise<
  { mode: Mode; ranking: Leaderboard['ranking'] } & Pick<
    LeaderboardQuery,
    'kind' | 'newestVersion' | 'optionsByVersion'
  >
> {
  const { game } = gameNamed(names.game);
  const newestVersion = game.rules.version;
  if (version !== undefined && version > newestVersion)
    throw new Refused(
      404,
      'unknown-version',
      `The newest rules of ${game.name} are version ${newestVersion}.`,
    );
  const asked = version ?? newestVersion;
  // Older rules may have counted otherwise, or had a mode that today's have dropped.
  const then = await gameAtVersion(game.name, asked).catch(() => game);
  const mode = modeNamed(findMode(then, names.mode) ? then : game, names.mode);
  if (!mode.ranking) throw new Refused(404, 'no-leaderboard', 'This mode has no leaderboard.');
  const optionsByVersion = await boardOptionsByVersion(game, names.mode, asked, options);
  const kind = { ...names, version: asked, options: optionsByVersion[asked] ?? {} };
  return { kind, mode, ranking: mode.ranking, newestVersion, optionsByVersion };
}
