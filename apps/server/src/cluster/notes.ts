import { Signer } from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import { Refused } from '../refused.ts';

export const NOTE_HEADER = 'x-hoofbeat-node';

/** What one node tells another: whose request it passes on, or what it asks on its own account. */
type Note = { address: string } | { call: string; args: unknown[] };

export interface Notary {
  sign(note: Note): string;
  /** Undefined for a visitor's own request. A note that no node signed is refused. */
  read(request: FastifyRequest): Note | undefined;
}

/** Notes are signed with a key from the database, which itself is never sent. */
export function notaryWith(key: string): Notary {
  const signer = new Signer(key);
  return {
    sign: (note) => signer.sign(Buffer.from(JSON.stringify(note)).toString('base64url')),
    read({ headers }) {
      if (headers[NOTE_HEADER] === undefined) return undefined;
      const { value } = signer.unsign(String(headers[NOTE_HEADER]));
      if (value === null) throw notANode();
      return JSON.parse(Buffer.from(value, 'base64url').toString());
    },
  };
}

export const notANode = (): Refused =>
  new Refused(403, 'not-a-node', "Only this server's own nodes can ask this.");
