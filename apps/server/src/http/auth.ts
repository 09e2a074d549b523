import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import { basePathOf } from '../settings.ts';
import type { Context } from './context.ts';

const COOKIE = 'hoofbeat';
/** The longest that browsers keep a cookie. Each visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export const tokenOf = (request: FastifyRequest): string | undefined =>
  request.headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1] ?? request.cookies[COOKIE];

export async function visitorOf(request: FastifyRequest, { store }: Context): Promise<Player | undefined> {
  const token = tokenOf(request);
  return token === undefined ? undefined : store.read.findPlayerByToken(hashToken(token));
}

export async function requirePlayer(request: FastifyRequest, context: Context): Promise<Player> {
  const player = await visitorOf(request, context);
  if (player) return player;
  throw new Refused(
    401,
    'no-player',
    'This needs a player. Send the token from POST /api/players as a bearer token.',
  );
}

export function setTokenCookie(reply: FastifyReply, token: string, { settings }: Context): void {
  reply.setCookie(COOKIE, token, {
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.publicUrl?.protocol === 'https:',
    path: basePathOf(settings),
    maxAge: COOKIE_SECONDS,
  });
}
