import type { Database, Tables } from './tables.ts';

type Name = Tables['settings']['name'];

export const readSetting = async (db: Database, name: Name): Promise<string | undefined> =>
  (await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirst())?.value;

export async function writeSetting(db: Database, name: Name, value: string): Promise<void> {
  // So that a start which changes nothing needs no write.
  if ((await readSetting(db, name)) === value) return;
  await db
    .insertInto('settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
