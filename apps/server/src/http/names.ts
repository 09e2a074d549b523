import { nameOffer } from '@hoofbeat/shared/protocol/moderation.ts';
import { MAX_ACTIONS } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import * as z from 'zod/mini';
import { isGenerated } from '../players/generated-names.ts';
import { isBlocked, offerNames } from '../players/name-rules.ts';
import { cleanName } from '../players/names.ts';
import { Refused } from '../refused.ts';
import { inGroups } from '../store/groups.ts';
import type { Account } from '../store/players.ts';
import { noPlayer } from './auth.ts';
import type { App, Context } from './context.ts';
import { wholeNumber } from './paging.ts';

/** Few enough that no flush waits long behind them. */
const NEWCOMERS_AT_ONCE = 40;

/**
 * A typed name or title as it is stored, if this arcade's rules allow it.
 * A player whose name is locked gets that name, whatever they typed.
 */
export async function allowedName(
  { store }: Context,
  typed: string,
  of?: Account | 'title',
): Promise<string> {
  if (of !== 'title' && of?.isNameLocked && of.name !== null) return of.name;
  const kind = of === 'title' ? of : 'name';
  const name = cleanName(typed, kind);
  const rules = await store.read.readNameRules();
  if (kind === 'name' && rules.generatedOnly && !isGenerated(name))
    throw new Refused(400, 'name-not-generated', 'This arcade allows only the names from GET /api/names.');
  if (isBlocked(rules, name))
    throw new Refused(400, `${kind}-blocked`, `This arcade does not allow that ${kind}.`);
  return name;
}

/** Gives what changes a player's name. They may always keep the one that they have. */
export function nameTaker(context: Context): (player: Account, typed: string) => Promise<Account> {
  const { write } = context.store;
  // A class that ends its first game together names itself together.
  const nameNewcomer = inGroups(write.nameNewcomers, NEWCOMERS_AT_ONCE);
  return async (player, typed) => {
    if (typed === player.name) return player;
    const [{ id }, name] = [player, await allowedName(context, typed)];
    if (player.name === null && (await nameNewcomer({ id, name }))) return { ...player, name };
    const renamed = await write.renamePlayer(id, name);
    if (!renamed) throw noPlayer();
    if (renamed.isNameLocked) throw new Refused(403, 'name-locked', 'A moderator has locked your name.');
    return renamed;
  };
}

export function nameRoutes(app: App, { store }: Context): void {
  app.get(
    '/api/names',
    {
      schema: {
        summary: 'Some generated names, and whether only those are allowed',
        querystring: z.object({
          language: z._default(z.string(), 'en'),
          count: z._default(wholeNumber(1, MAX_ACTIONS), 12),
        }),
        response: { 200: nameOffer },
      },
    },
    async ({ query: { language, count } }, reply) => {
      const rules = await store.read.readNameRules();
      reply.header('cache-control', 'no-store');
      return { generatedOnly: rules.generatedOnly, names: offerNames(rules, language, count) };
    },
  );
}
