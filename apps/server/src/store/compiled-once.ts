import { type Compilable, type CompiledQuery, type Expression, sql } from 'kysely';
import { type Database, withoutNul } from './tables.ts';

export type Blank<Values> = <Name extends keyof Values>(name: Name) => Expression<Values[Name]>;

/**
 * A query takes Kysely about as long to build as the database to answer. This builds it once for each engine,
 * with blanks that each call fills in.
 */
export function compiledOnce<Values, Row>(
  build: (db: Database, blank: Blank<Values>) => Compilable<Row>,
): (db: Database, values: Values) => Promise<Row[]> {
  const compiled = new Map<unknown, CompiledQuery<Row>>();
  const blank: Blank<Values> = (name) => sql`${{ blank: name }}`;
  return async (db, values) => {
    const engine = db.introspection.constructor;
    const query = compiled.get(engine) ?? build(db, blank).compile();
    compiled.set(engine, query);
    const parameters = query.parameters.map((given) =>
      given instanceof Object ? withoutNul(values[(given as { blank: keyof Values }).blank]) : given,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
