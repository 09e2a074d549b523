import type { ApiError } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../refused.ts';

const codesByStatus: Record<number, string> = { 404: 'not-found', 413: 'body-too-large', 415: 'not-json' };

/** What a visitor is told of a failure. The server's own go to its log. */
export function refusalOf(error: FastifyError | Refused, request: FastifyRequest): Refused {
  if (error instanceof Refused) return error;
  const { statusCode = 500, message } = error;
  if (statusCode < 500) return new Refused(statusCode, codesByStatus[statusCode] ?? 'bad-request', message);
  request.log.error({ err: error }, 'a request failed');
  return new Refused(500, 'server-error', 'The server could not do this just now. Try again.');
}

/** Answers every failure as `{code, message}`. */
export function answerError(
  error: FastifyError | Refused,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  // Node's server has let go of a connection that asked for a socket, and would never close it.
  if (request.headers.upgrade) reply.raw.once('finish', () => request.socket.destroy());
  const { status, code, message } = refusalOf(error, request);
  reply.code(status).send({ code, message } satisfies ApiError);
}
