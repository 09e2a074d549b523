import type { Database } from './tables.ts';

/** The secret of this name. The first call stores its `candidate`. */
export async function keepSecret(db: Database, name: string, candidate: string): Promise<string> {
  const find = db.selectFrom('secrets').select('value').where('name', '=', name);
  const kept = await find.executeTakeFirst();
  if (kept) return kept.value;
  await db
    .insertInto('secrets')
    .values({ name, value: candidate })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await find.executeTakeFirstOrThrow()).value;
}
