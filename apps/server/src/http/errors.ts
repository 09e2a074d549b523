import type { ApiError } from '@hoofbeat/shared/protocol/api.ts';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../refused.ts';

const codesByStatus: Record<number, string> = { 404: 'not-found', 413: 'body-too-large', 415: 'not-json' };

/** Answers every failure as `{code, message}`, and keeps the server's own to its log. */
export function answerError(
  error: FastifyError | Refused,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  // Node's server has let go of a connection that asked for a socket, and would never close it.
  if (request.headers.upgrade) reply.raw.once('finish', () => request.socket.destroy());
  const answer = (status: number, body: ApiError): void => void reply.code(status).send(body);
  if (error instanceof Refused) {
    answer(error.status, { code: error.code, message: error.message });
  } else if (error.statusCode && error.statusCode < 500) {
    answer(error.statusCode, {
      code: codesByStatus[error.statusCode] ?? 'bad-request',
      message: error.message,
    });
  } else {
    request.log.error({ err: error }, 'a request failed');
    answer(500, { code: 'server-error', message: 'The server could not do this just now. Try again.' });
  }
}
