import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashToken, looksLikeToken } from '../players/tokens.ts';
import { Refused } from '../refused.ts';
import { basePathOf } from '../settings.ts';
import type { Account } from '../store/players.ts';
import type { Context } from './context.ts';

/** The cookie that all arcades on a host once shared. It may still hold this arcade's token, or another's. */
const OLD_COOKIE = 'hoofbeat';
/** The longest that browsers keep a cookie. Each visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
const NOTE_VISITS_EVERY_MS = 60 * 60 * 1000;

/** Who asks, and by which token. Neither is there for a visitor who is no player. */
interface Login {
  player?: Account;
  token?: string;
  /** False for a request with a bearer token of its own, whose cookie may be another player's. */
  usesCookie: boolean;
}

/** The address of the page that asks. A program has none. */
const pageOf = ({ headers }: FastifyRequest): string | undefined => headers.origin ?? headers.referer;

/** A browser lets a page set no header of a socket's handshake but its subprotocols. This reads `NAME.VALUE` there. */
export const subprotocolOf = ({ headers }: FastifyRequest, name: 'bearer' | 'key'): string | undefined =>
  headers['sec-websocket-protocol']
    ?.split(',')
    .map((offered) => offered.trim())
    .find((offered) => offered.startsWith(`${name}.`))
    ?.slice(name.length + 1);

/** A proxy that signs people in may add a bearer token of its own, so the cookies come after an unknown one. */
function tokensOf(request: FastifyRequest, { cookieName }: Context) {
  const bearer =
    subprotocolOf(request, 'bearer') ?? request.headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];
  // A program whose token has ended must not go on as the player in its cookie jar.
  const isProgram = bearer !== undefined && looksLikeToken(bearer) && !pageOf(request);
  const cookies = isProgram ? [] : [request.cookies[cookieName], request.cookies[OLD_COOKIE]];
  return { bearer, isProgram, tokens: [...new Set([bearer, ...cookies].flatMap((token) => token || []))] };
}

export const bearsToken = (request: FastifyRequest, context: Context): boolean =>
  tokensOf(request, context).tokens.length > 0;

export async function loginOf(request: FastifyRequest, context: Context): Promise<Login> {
  const { bearer, isProgram, tokens } = tokensOf(request, context);
  for (const token of tokens) {
    const player = await context.store.read.findPlayerByToken(hashToken(token));
    if (!player) continue;
    noteVisit(request, player, context);
    return { player, token, usesCookie: token !== bearer };
  }
  return { usesCookie: !isProgram };
}

/** A visit keeps a guest who has finished no run from being cleaned away. */
function noteVisit(request: FastifyRequest, { id, idleSince }: Account, { store, world }: Context): void {
  const date = world.date();
  if (date - (idleSince ?? date) > NOTE_VISITS_EVERY_MS)
    store.write.noteVisit(id, date).catch((err) => request.log.error({ err }, 'a visit was not noted'));
}

/** For a query that looks the player up itself. Only a choice of tokens costs a look-up here. */
export async function tokenHashOf(request: FastifyRequest, context: Context): Promise<string | undefined> {
  const { tokens } = tokensOf(request, context);
  const token = tokens.length > 1 ? (await loginOf(request, context)).token : tokens[0];
  return token && hashToken(token);
}

export const visitorOf = async (request: FastifyRequest, context: Context): Promise<Account | undefined> =>
  (await loginOf(request, context)).player;

export const noPlayer = (): Refused =>
  new Refused(
    401,
    'no-player',
    'This needs a player. Send the token from POST /api/players as a bearer token.',
  );

export const banned = (): Refused => new Refused(403, 'banned', 'This player is banned from this server.');

export async function requirePlayer(request: FastifyRequest, context: Context): Promise<Account> {
  const player = await visitorOf(request, context);
  if (!player) throw noPlayer();
  if (player.banned) throw banned();
  return player;
}

export const cookieOptions = ({ request }: FastifyReply, { settings }: Context) =>
  ({
    httpOnly: true,
    sameSite: 'lax',
    // A page at the server's plain address on the local network would not be given a secure cookie.
    secure: settings.publicUrl?.protocol === 'https:' && !pageOf(request)?.startsWith('http:'),
    path: basePathOf(settings),
    maxAge: COOKIE_SECONDS,
  }) as const;

/** For the answer to a handshake, which the reply has no part in. */
export const tokenCookieFor = (reply: FastifyReply, token: string, context: Context): string =>
  reply.server.serializeCookie(context.cookieName, token, cookieOptions(reply, context));

/** Has the browser keep this token in place of the login's, or with null none. */
export function setTokenCookie(
  reply: FastifyReply,
  login: Login,
  token: string | null,
  context: Context,
): void {
  const { cookieName } = context;
  if (!login.usesCookie) return;
  const options = cookieOptions(reply, context);
  if (token === null) reply.clearCookie(cookieName, options);
  else reply.setCookie(cookieName, token, options);
  // Or the former player would be back once the new one signs out.
  const isReplaced = login.token !== undefined && login.token !== token;
  if (isReplaced && reply.request.cookies[OLD_COOKIE] === login.token) reply.clearCookie(OLD_COOKIE, options);
}
