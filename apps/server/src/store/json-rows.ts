import { type Insertable, type SelectQueryBuilder, SqliteIntrospector, sql } from 'kysely';
import * as postgres from 'kysely/helpers/postgres';
import * as sqlite from 'kysely/helpers/sqlite';
import type { Database, Tables } from './tables.ts';

// A query's rows as one value. Several lists then share a round trip, and a driver is slower by the row than JSON is.

export type JsonRows<Row> = string & { readonly rows?: Row[] };

/** The query must name its columns. */
export const asJson = <From, Name extends keyof From, Row>(
  db: Database,
  query: SelectQueryBuilder<From, Name, Row>,
) =>
  db.introspection instanceof SqliteIntrospector
    ? // Joined to text, it stays text within other JSON too.
      sql<JsonRows<Row>>`${sqlite.jsonArrayFrom(query)} || ''`
    : sql<JsonRows<Row>>`cast(${postgres.jsonArrayFrom(query)} as text)`;

export const rowsIn = <Row>(json: JsonRows<Row>): Row[] => JSON.parse(json);

/**
 * Inserts rows of text and numbers, which all have the first one's columns. PostgreSQL gets them as one value,
 * since it parses and plans each parameter.
 */
export function insertRows<Name extends keyof Tables>(
  db: Database,
  table: Name,
  rows: Insertable<Tables[Name]>[],
) {
  const insert = db.insertInto(table);
  if (db.introspection instanceof SqliteIntrospector) return insert.values(rows as never);
  const columns = Object.keys(rows[0] ?? {});
  return insert.columns(columns as never).expression(
    sql`select ${sql.join(columns.map((column) => sql.ref(column)))}
      from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)})`,
  );
}
