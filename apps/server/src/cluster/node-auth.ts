import { Signer } from '@fastify/cookie';
import type { FastifyRequest } from 'fastify';
import { Refused } from '../refused.ts';

export const NODE_HEADER = 'x-hoofbeat-node';

/** What one node tells another: whose request it passes on, or what it asks on its own account. */
type NodeMessage = { address: string } | { call: string; args: unknown[] };

export interface NodeAuth {
  sign(message: NodeMessage): string;
  /** Undefined for a visitor's own request. A message that no node signed is refused. */
  read(request: FastifyRequest): NodeMessage | undefined;
}

/** Messages are signed with a key from the database, which itself is never sent. */
export function nodeAuthWith(key: string): NodeAuth {
  const signer = new Signer(key);
  return {
    sign: (message) => signer.sign(Buffer.from(JSON.stringify(message)).toString('base64url')),
    read({ headers }) {
      if (headers[NODE_HEADER] === undefined) return undefined;
      const { value } = signer.unsign(String(headers[NODE_HEADER]));
      if (value === null) throw notANode();
      return JSON.parse(Buffer.from(value, 'base64url').toString());
    },
  };
}

export const notANode = (): Refused =>
  new Refused(403, 'not-a-node', "Only this server's own nodes can ask this.");
