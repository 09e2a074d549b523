import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Me, NewPlayer } from '@hoofbeat/shared/protocol/api.ts';
import * as z from 'zod/mini';
import { parseJson } from '../store/journal-pages.ts';
import { post, request } from './remote.ts';

// The only ways in which the command gets a token, and neither gives a person's.

export interface Identity {
  token: string;
  name: string | null;
}

/** By server, so that no token goes to another. */
const tokensSchema = z.record(z.url(), z.string().check(z.regex(/^[\w-]+$/)));

export async function newIdentity(server: URL): Promise<Identity> {
  const { token, program } = await post<NewPlayer>(new URL('api/players', server), undefined, {
    program: true,
  });
  if (program) return { token, name: null };
  throw new Error(`${server} is of an older release, which would rank a program among people.`);
}

/** The player that a file holds for this server. If it has none, a new one is put there. */
export async function keptIdentity(server: URL, file: string): Promise<Identity> {
  const token = readTokens(file)[server.href];
  if (token === undefined) {
    const identity = await newIdentity(server);
    mkdirSync(dirname(file), { recursive: true });
    const tokens = { ...readTokens(file), [server.href]: identity.token };
    writeFileSync(file, `${JSON.stringify(tokens, null, 2)}\n`, { mode: 0o600 });
    return identity;
  }
  const { player } = await request<Me>('GET', new URL('api/me', server), token);
  if (!player)
    throw new Error(`${server} no longer knows the player in ${file}. Remove its line to start anew.`);
  if (!player.program) throw new Error(`The player in ${file} is a person. A bot plays only as a program.`);
  return { token, name: player.name };
}

function readTokens(file: string): Record<string, string> {
  const text = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  const { data } = tokensSchema.safeParse(parseJson(text || '{}'));
  if (data) return data;
  throw new Error(`${file} is not an identity file. Name one that does not exist yet, and it is made.`);
}
