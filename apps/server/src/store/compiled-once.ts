import { type Compilable, type CompiledQuery, type Expression, sql } from 'kysely';
import type { Database } from './tables.ts';

export type Blank<Values> = <Name extends keyof Values>(name: Name) => Expression<Values[Name]>;

/**
 * A long query takes Kysely about as long to build as the database to answer. This builds it once for each database,
 * with blanks that each call fills in. A transaction counts as a new database, and so gains nothing.
 */
export function compiledOnce<Values, Row>(
  build: (db: Database, blank: Blank<Values>) => Compilable<Row>,
): (db: Database, values: Values) => Promise<Row[]> {
  const compiled = new WeakMap<Database, CompiledQuery<Row>>();
  const blank: Blank<Values> = (name) => sql`${{ blank: name }}`;
  return async (db, values) => {
    const query = compiled.get(db) ?? build(db, blank).compile();
    compiled.set(db, query);
    const parameters = query.parameters.map((given) =>
      given instanceof Object ? values[(given as { blank: keyof Values }).blank] : given,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
