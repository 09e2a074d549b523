import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';

/** A body as it is, and in the encodings that it was compressed to beforehand. */
export interface Encoded {
  identity: Buffer;
  br?: Buffer;
  gzip?: Buffer;
}

export const compressed = (text: string): Encoded => ({
  identity: Buffer.from(text),
  // The highest quality would hold up a start.
  br: brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } }),
  gzip: gzipSync(text),
});

export function sendEncoded(reply: FastifyReply, body: Encoded): FastifyReply {
  const encodings = (['br', 'gzip'] as const).filter((name) => body[name]);
  const encoding = negotiate(reply.request.headers['accept-encoding'] ?? '', encodings);
  if (encodings.length > 0) reply.header('vary', 'accept-encoding');
  if (encoding) reply.header('content-encoding', encoding);
  return reply.send(body[encoding ?? 'identity']);
}
