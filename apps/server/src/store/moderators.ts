import type { Moderator } from '@hoofbeat/shared/protocol/moderation.ts';
import type { Database, Tables } from './tables.ts';

// A moderator is one device. Its row begins as a link, and stays after a revocation for the record to name.

export interface Link {
  id: string;
  /** By default they are numbered. */
  name?: string;
  secretHash: string;
  expiresAt: number;
}

export const addLink = (db: Database, { id, name, secretHash, expiresAt }: Link): Promise<Moderator> =>
  db.transaction().execute(async (tx) => {
    const earlier = await tx.selectFrom('moderators').select('id').execute();
    const added = { id, name: name ?? `Moderator ${earlier.length + 1}` };
    await tx
      .insertInto('moderators')
      .values({ ...added, link_hash: secretHash, link_expires_at: expiresAt })
      .execute();
    return added;
  });

/** Gives the link's place to a device's token. One statement does it, so only one of two devices at once gets in. */
export async function useLink(
  db: Database,
  secretHash: string,
  tokenHash: string,
  date: number,
): Promise<Moderator | 'link-unknown' | 'link-used' | 'link-revoked' | 'link-expired'> {
  const moderator = await db
    .updateTable('moderators')
    .set({ token_hash: tokenHash, signed_in_at: date })
    .where('link_hash', '=', secretHash)
    .where('link_expires_at', '>', date)
    .where('signed_in_at', 'is', null)
    .where('revoked_at', 'is', null)
    .returning(['id', 'name'])
    .executeTakeFirst();
  if (moderator) return moderator;
  const link = await db
    .selectFrom('moderators')
    .selectAll()
    .where('link_hash', '=', secretHash)
    .executeTakeFirst();
  if (!link) return 'link-unknown';
  if (link.signed_in_at !== null) return 'link-used';
  return link.revoked_at === null ? 'link-expired' : 'link-revoked';
}

export const findModerator = (db: Database, tokenHash: string): Promise<Moderator | undefined> =>
  db.selectFrom('moderators').select(['id', 'name']).where('token_hash', '=', tokenHash).executeTakeFirst();

/** The devices that are moderators, and the links that can still make one. */
export const listModerators = (db: Database, date: number): Promise<Tables['moderators'][]> =>
  db
    .selectFrom('moderators')
    .selectAll()
    .where('revoked_at', 'is', null)
    .where((eb) => eb('signed_in_at', 'is not', null).or('link_expires_at', '>', date))
    .orderBy('link_expires_at')
    .execute();

export async function revokeModerator(db: Database, id: string, date: number): Promise<void> {
  await db
    .updateTable('moderators')
    .set({ token_hash: null, revoked_at: date })
    .where('id', '=', id)
    .execute();
}
