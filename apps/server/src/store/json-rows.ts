import { type SelectQueryBuilder, SqliteIntrospector, sql } from 'kysely';
import * as postgres from 'kysely/helpers/postgres';
import * as sqlite from 'kysely/helpers/sqlite';
import type { Database } from './tables.ts';

// A query's rows as one value. Several lists then share a round trip, and a driver is slower by the row than JSON is.

export type JsonRows<Row> = string & { readonly rows?: Row[] };

/** The query must name its columns. */
export const asJson = <Tables, Name extends keyof Tables, Row>(
  db: Database,
  query: SelectQueryBuilder<Tables, Name, Row>,
) =>
  db.introspection instanceof SqliteIntrospector
    ? // Joined to text, it stays text within other JSON too.
      sql<JsonRows<Row>>`${sqlite.jsonArrayFrom(query)} || ''`
    : sql<JsonRows<Row>>`cast(${postgres.jsonArrayFrom(query)} as text)`;

export const rowsIn = <Row>(json: JsonRows<Row>): Row[] => JSON.parse(json);
