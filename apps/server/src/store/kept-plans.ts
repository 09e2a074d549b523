import type pg from 'pg';

const MOST_STATEMENTS = 300;
/** A statement with more holds a list, whose length makes it one of a kind. */
const MOST_PARAMETERS = 20;
/** After another node's migration, `select *` has columns that its plan lacks. */
const PLAN_IS_STALE = '0A000';

/**
 * Has PostgreSQL keep the plans of a connection's statements, since planning a short read takes longer than running it.
 * A kept plan goes by a table's size at its last analysis, so this is not for tables that swell within a minute.
 */
export function keepPlans(client: pg.ClientBase): void {
  const send = client.query.bind(client);
  const names = new Map<string, string>();
  let prepared = 0;

  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (
      !names.has(text) &&
      prepared < MOST_STATEMENTS &&
      values.length > 0 &&
      values.length <= MOST_PARAMETERS
    )
      names.set(text, `s${prepared++}`);
    try {
      return await send({ name: names.get(text), text, values });
    } catch (error) {
      if ((error as pg.DatabaseError).code === PLAN_IS_STALE) names.delete(text);
      throw error;
    }
  }
  Object.assign(client, { query });
}
