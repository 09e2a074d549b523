import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import { basePathOf } from '../settings.ts';
import type { Account } from '../store/players.ts';
import type { Context } from './context.ts';

const COOKIE = 'hoofbeat';
/** The longest that browsers keep a cookie. Each visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
/** A visit keeps a guest who has finished no run from being cleaned away. */
const NOTE_VISITS_EVERY_MS = 60 * 60 * 1000;

const bearerOf = (request: FastifyRequest): string | undefined =>
  request.headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];

export const tokenOf = (request: FastifyRequest): string | undefined =>
  bearerOf(request) ?? request.cookies[COOKIE];

export function tokenHashOf(request: FastifyRequest): string | undefined {
  const token = tokenOf(request);
  return token && hashToken(token);
}

export async function visitorOf(
  request: FastifyRequest,
  { store, world }: Context,
): Promise<Account | undefined> {
  const tokenHash = tokenHashOf(request);
  const account = tokenHash ? await store.read.findPlayerByToken(tokenHash) : undefined;
  const date = world.date();
  if (account && date - (account.idleSince ?? date) > NOTE_VISITS_EVERY_MS)
    store.write
      .noteVisit(account.id, date)
      .catch((err) => request.log.error({ err }, 'a visit was not noted'));
  return account;
}

export const noPlayer = (): Refused =>
  new Refused(
    401,
    'no-player',
    'This needs a player. Send the token from POST /api/players as a bearer token.',
  );

export const banned = (): Refused => new Refused(403, 'banned', 'This player is banned from this server.');

export async function requirePlayer(request: FastifyRequest, context: Context): Promise<Player> {
  const player = await visitorOf(request, context);
  if (!player) throw noPlayer();
  if (player.banned) throw banned();
  return player;
}

/** A request that came with a bearer token leaves the cookie alone, which may be another player's. */
export function setTokenCookie(
  reply: FastifyReply,
  token: string,
  { settings }: Context,
  maxAge = COOKIE_SECONDS,
): void {
  if (bearerOf(reply.request)) return;
  reply.setCookie(COOKIE, token, {
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.publicUrl?.protocol === 'https:',
    path: basePathOf(settings),
    maxAge,
  });
}

export const clearTokenCookie = (reply: FastifyReply, context: Context): void =>
  setTokenCookie(reply, '', context, 0);
