import { me, nameRequest, newPlayer, recoveryCode } from '@hoofbeat/shared/protocol/api.ts';
import { cleanName } from '../players/names.ts';
import { hashRecoveryCode, newRecoveryCode } from '../players/recovery.ts';
import { hashToken, newToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import {
  banned,
  clearTokenCookie,
  noPlayer,
  requirePlayer,
  setTokenCookie,
  tokenOf,
  visitorOf,
} from './auth.ts';
import type { App, Context } from './context.ts';

/** What players do with their own data. */
export function meRoutes(app: App, context: Context): void {
  const { store, world, limits } = context;
  const seldom = { rateLimit: { max: limits.accountChangesPerAddressPerMinute } };

  app.get(
    '/api/me',
    { schema: { summary: 'The asking player', response: { 200: me } } },
    async (request, reply) => {
      const player = await visitorOf(request, context);
      const token = tokenOf(request);
      if (player && token) setTokenCookie(reply, token, context);
      reply.header('cache-control', 'no-store');
      return { player: player ?? null };
    },
  );

  app.patch(
    '/api/me',
    { schema: { summary: 'Change your name', body: nameRequest, response: { 200: me } } },
    async (request) => {
      const player = await requirePlayer(request, context);
      const name = cleanName(request.body.name);
      await store.write.renamePlayer(player.id, name);
      return { player: { ...player, name } };
    },
  );

  app.delete(
    '/api/me',
    { schema: { summary: 'Delete all your data' }, config: seldom },
    async (request, reply) => {
      // A banned player may do this too.
      const player = await visitorOf(request, context);
      if (!player) throw noPlayer();
      const answer = await store.write.deletePlayer(player.id);
      if (answer === 'game-in-progress')
        throw new Refused(409, answer, 'You are in a game with other people. Finish or resign it first.');
      clearTokenCookie(reply, context);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/me/recovery-code',
    {
      schema: {
        summary: 'Make a recovery code, in place of any earlier one',
        response: { 200: recoveryCode },
      },
      config: seldom,
    },
    async (request) => {
      const player = await requirePlayer(request, context);
      const code = newRecoveryCode(world);
      await store.write.setRecoveryCode(player.id, hashRecoveryCode(code));
      return { code };
    },
  );

  app.post(
    '/api/me/recover',
    {
      schema: {
        summary: "Become a recovery code's player, bringing your runs along",
        body: recoveryCode,
        response: { 200: newPlayer },
      },
      config: seldom,
    },
    async (request, reply) => {
      const token = newToken(world);
      const answer = await store.write.recoverPlayer({
        codeHash: hashRecoveryCode(request.body.code),
        tokenHash: hashToken(token),
        visitor: (await visitorOf(request, context))?.id,
        date: world.date(),
      });
      if (answer === 'banned') throw banned();
      if (answer === 'unknown-code') throw new Refused(404, answer, 'No player has this recovery code.');
      setTokenCookie(reply, token, context);
      return { id: answer.id, token };
    },
  );
}
