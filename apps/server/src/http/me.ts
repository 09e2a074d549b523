import {
  type Me,
  me,
  nameRequest,
  newPlayer,
  recoveryCode,
  recoveryRequest,
} from '@hoofbeat/shared/protocol/api.ts';
import { hashRecoveryCode, newRecoveryCode } from '../players/recovery.ts';
import { hashToken, newToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import type { Account } from '../store/players.ts';
import { banned, loginOf, noPlayer, requirePlayer, setTokenCookie } from './auth.ts';
import type { App, Context } from './context.ts';
import { nameTaker } from './names.ts';

const meOf = (account: Account | undefined): Me => ({
  player: account ?? null,
  banned: account?.banned ?? false,
  hasRecoveryCode: account?.hasRecoveryCode ?? false,
});

/** What players do with their own data. */
export function meRoutes(app: App, context: Context): void {
  const { store, world, limits } = context;
  const takeName = nameTaker(context);
  const seldom = { rateLimit: { max: limits.accountChangesPerAddressPerMinute } };

  app.get(
    '/api/me',
    { schema: { summary: 'The asking player', response: { 200: me } } },
    async (request, reply) => {
      const login = await loginOf(request, context);
      const { player, token } = login;
      if (token) setTokenCookie(reply, login, token, context);
      reply.header('cache-control', 'no-store');
      return meOf(player);
    },
  );

  app.patch(
    '/api/me',
    { schema: { summary: 'Change your name', body: nameRequest, response: { 200: me } } },
    async (request) => {
      const player = await requirePlayer(request, context);
      return meOf(await takeName(player, request.body.name));
    },
  );

  app.delete(
    '/api/me',
    { schema: { summary: 'Delete all your data' }, config: seldom },
    async (request, reply) => {
      // A banned player may do this too.
      const login = await loginOf(request, context);
      const { player } = login;
      if (!player) throw noPlayer();
      // The others' ratings will be worked out from this player's.
      const rooms = await context.arcade.directory.roomsOf(player.id);
      if (rooms.some(({ rated, withPeople, isIn }) => rated || (withPeople && isIn)))
        throw new Refused(
          409,
          'game-in-progress',
          'You are in a game with other people. Finish or resign it first.',
        );
      await store.write.deletePlayer(player.id);
      setTokenCookie(reply, login, null, context);
      return reply.code(204).send();
    },
  );

  app.post('/api/me/sign-out', { schema: { summary: "End this device's token" } }, async (request, reply) => {
    const login = await loginOf(request, context);
    if (login.token) await store.write.signOut(hashToken(login.token));
    setTokenCookie(reply, login, null, context);
    return reply.code(204).send();
  });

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
      if ((await store.write.setRecoveryCode(player.id, hashRecoveryCode(code))) === 'no-player')
        throw noPlayer();
      return { code };
    },
  );

  app.post(
    '/api/me/recover',
    {
      schema: {
        summary: "Become a recovery code's player, with or without your runs so far",
        body: recoveryRequest,
        response: { 200: newPlayer },
      },
      config: seldom,
    },
    async (request, reply) => {
      const login = await loginOf(request, context);
      const token = newToken(world);
      const answer = await store.write.recoverPlayer({
        codeHash: hashRecoveryCode(request.body.code),
        tokenHash: hashToken(token),
        visitor: login.player?.id,
        merge: request.body.merge,
        date: world.date(),
      });
      if (answer === 'banned') throw banned();
      if (answer === 'unknown-code') throw new Refused(404, answer, 'No player has this recovery code.');
      if (answer === 'merge-mixed')
        throw new Refused(
          409,
          'merge-mixed',
          'A person and a program are never merged. Send "merge": false to switch.',
        );
      if (answer === 'merge-unconfirmed')
        throw new Refused(
          409,
          'merge-unconfirmed',
          'This device has another player. Send "merge": true to merge them for good, or false to switch.',
        );
      setTokenCookie(reply, login, token, context);
      return { id: answer.id, token };
    },
  );
}
