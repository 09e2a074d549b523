import { withoutRematchOptions } from '@hoofbeat/shared/engine/options.ts';
import * as z from 'zod/mini';
import { hostedAtVersion, modeNamed, optionsFrom } from '../games/find.ts';
import { Refused } from '../refused.ts';
import type { App } from './context.ts';

const schema = {
  summary:
    "The server's check of a commit, such as the dictionary's of a word, for a run that is played without a room",
  body: z.strictObject({
    game: z.string(),
    version: z.int(),
    mode: z.string(),
    options: z.optional(z.record(z.string(), z.string())),
    commit: z.unknown(),
  }),
  response: {
    200: z.object({ refusal: z.nullable(z.string()), suggestions: z.optional(z.array(z.string())) }),
  },
};

export function checkRoutes(app: App): void {
  app.post('/api/checks', { schema }, async ({ body }) => {
    const { game, loadCheck, suggest } = await hostedAtVersion(body.game, body.version);
    const commit = game.commit.safeParse(body.commit);
    if (!commit.success) throw new Refused(400, 'malformed-commit', `This is not a commit of ${game.name}.`);
    const setup = {
      mode: body.mode,
      seats: modeNamed(game, body.mode).seats.max,
      options: optionsFrom(game, body.mode, withoutRematchOptions(game, body.options ?? {})),
      day: null,
      dealSeed: 0,
      luckSeed: 0,
    };
    const refusal = (await loadCheck?.(setup))?.(commit.data) ?? null;
    const suggestions = refusal ? await suggest?.(setup, commit.data) : undefined;
    return suggestions?.length ? { refusal, suggestions } : { refusal };
  });
}
