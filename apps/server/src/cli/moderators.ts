import { randomBytes } from 'node:crypto';
import { cleanName } from '../players/names.ts';
import { tidy } from '../players/tidy.ts';
import { hashToken, newToken } from '../players/tokens.ts';
import { addLink, listModerators, revokeModerator } from '../store/moderators.ts';
import { readSetting } from '../store/settings.ts';
import type { Database } from '../store/tables.ts';
import { newId } from '../world.ts';

/** The address alone goes to standard output, for a script to pass on. */
export async function makeLink(
  db: Database,
  name: string | undefined,
  { minutes, publicUrl }: { minutes: number; publicUrl?: URL },
): Promise<string> {
  const site = publicUrl ?? (await readSetting(db, 'address'));
  if (!site) throw new Error('No server has told this database its address yet. Give it with --public-url.');
  const secret = newToken({ randomBytes });
  const moderator = await addLink(db, {
    id: newId({ randomBytes }),
    name: name === undefined ? undefined : cleanName(name),
    secretHash: hashToken(secret),
    expiresAt: Date.now() + minutes * 60_000,
  });
  console.error(
    `Within ${minutes} min, one browser can use this address to moderate as "${moderator.name}":`,
  );
  // A browser sends what follows the # to no server and in no referrer, so no log or link preview gets it.
  return new URL(`moderate#${secret}`, site).href;
}

export async function describeModerators(db: Database): Promise<string> {
  const lines = (await listModerators(db, Date.now())).map(({ id, name, signed_in_at, link_expires_at }) => {
    const state = signed_in_at === null ? 'unused link until' : 'moderator since';
    return `${id} ${JSON.stringify(name)} ${state} ${new Date(signed_in_at ?? link_expires_at).toISOString()}`;
  });
  return lines.join('\n') || 'There is no moderator. Make one with: hoofbeat moderate link';
}

/** A name stands for all devices and links of that name. */
export async function revoke(db: Database, typed: string): Promise<string> {
  const named = (await listModerators(db, Date.now())).filter(({ id, name }) =>
    [id, name].includes(tidy(typed)),
  );
  if (named.length === 0)
    throw new Error(`There is no moderator "${typed}". List them with: hoofbeat moderate moderators`);
  for (const { id } of named) await revokeModerator(db, id, Date.now());
  return named.map(({ id, name }) => `${id} ${JSON.stringify(name)} is revoked.`).join('\n');
}
