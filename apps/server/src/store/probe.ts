import { randomBytes } from 'node:crypto';
import type { Database } from './tables.ts';

/** More than most writes need, so that the last free page of a full disk does not pass for room. */
const PROBE_BYTES = 256 * 1024;

/** Writes to the disk and leaves nothing. It fails where a real write would. */
export async function probeWrite(db: Database): Promise<void> {
  const row = { name: 'probe', value: randomBytes(PROBE_BYTES / 2).toString('hex') };
  await db.transaction().execute(async (tx) => {
    await tx.insertInto('secrets').values(row).execute();
    await tx.deleteFrom('secrets').where('name', '=', row.name).execute();
  });
}
