import type { CountsAs } from '@hoofbeat/shared/protocol/api.ts';
import type { ReportReason } from '@hoofbeat/shared/protocol/moderation.ts';
import type { ContestKind } from '@hoofbeat/shared/protocol/tries.ts';
import { type Expression, type Generated, type Kysely, type SqlBool, sql } from 'kysely';
import type { EventTables } from './event-tables.ts';

/** The tables as `migrations/` leaves them. */
export interface Tables extends EventTables {
  secrets: { name: string; value: string };
  /** `address` is where a server last started, and `names` says which names players may take. */
  settings: { name: 'address' | 'names'; value: string };
  locks: { name: string; turns: number };
  players: {
    id: string;
    name: string | null;
    recovery_hash: string | null;
    banned: Generated<number>;
    name_locked: Generated<number>;
    program: Generated<number>;
    /** About when they last visited, or null once they have finished a run. */
    idle_since: number | null;
    created_at: number;
    /** Work on their rows that is under way, and the phase that it has reached. */
    job: Job | null;
    job_phase: Generated<number>;
  };
  /** When a player with this tag last changed, as a turn of the standings lock. An id would outlive its deletion. */
  player_changes: { tag: string; turn: number };
  /** One for each of a player's devices. */
  tokens: { hash: string; player: string; created_at: number };
  /** Who a player became by entering a recovery code. */
  merged_players: { id: string; player: string };
  /** The leases of a cluster's nodes. */
  nodes: { id: number; url: string; expires_at: number };
  /** An orphan's owner is null. `term` counts its changes, and keeps each owner's pages after the last one's. */
  live_rooms: {
    id: string;
    opening: string;
    owner: number | null;
    term: Generated<number>;
    fault: string | null;
  };
  journal: { node: number; id: number; shard: number; pages: string };
  room_pages: { room: string; term: number; journal_id: number; time_ms: number; page: string };
  room_snapshots: { room: string; time_ms: number; snapshot: Uint8Array };
  runs: {
    id: string;
    game: string;
    mode: string;
    version: number;
    options: string;
    day: string | null;
    /** The result and the mode's measure, as one JSON object. */
    result: string;
    counts_as: CountsAs;
    ended_at: number;
    replay: Uint8Array;
  };
  /** The code that each version of a game's rules had at the last start. */
  rule_fingerprints: { game: string; version: number; fingerprint: string };
  run_seats: {
    run: string;
    seat: number;
    player: string | null;
    bot: string | null;
    rating_change: string | null;
    /** As JSON. Null for a run from before feats were kept. */
    feats: string | null;
    ended_at: number;
  };
  /** How many runs a player finished in each 7 days since 1970. */
  run_counts: { player: string; week: number; runs: number };
  bot_records: {
    player: string;
    game: string;
    mode: string;
    level: string;
    won: number;
    drawn: number;
    lost: number;
  };
  /** The sum of a player's feats in a game, as JSON. */
  progress: { player: string; game: string; feats: string };
  ratings: { player: string; board: string; mu: number; sigma: number; games: number };
  scores: Score & { hidden: Generated<number> };
  /** `live_room` is the run's id until the run is stored. A try that has ended may still have no score. */
  tries: {
    run: string;
    kind: ContestKind;
    contest: string;
    player: string;
    /** How many tries the contest gives each player. 0 marks an event's try that a merge has made one too many. */
    allowed: number;
    started_at: number;
    live_room: string | null;
    score: number | null;
    ended_at: number | null;
  };
  /** `deal` and `gains` are JSON. `answered_at` is when its latest answer ended. */
  challenges: {
    id: string;
    run: string;
    player: string;
    deal: string;
    gains: string;
    answered_at: number | null;
  };
  /** In days since 1970. */
  streaks: { player: string; first_day: number; last_day: number };
  /** The score that stands for a player on a board in a period. Only a listed one is on that board. */
  standings: Omit<Score, 'day'> & { period: string; sort_key: string; listed: number };
  /** How many listed standings have a sort key that begins with `bucket`. */
  rank_counts: { board: string; parent: string; period: string; bucket: string; players: number };
  blocked_names: { name: string };
  /** A link, and once it is used a device. A revoked one has no token. */
  moderators: {
    id: string;
    name: string;
    link_hash: string;
    link_expires_at: number;
    token_hash: string | null;
    signed_in_at: number | null;
    revoked_at: number | null;
  };
  /** The record of moderation. `action` and the value that it replaced are JSON. The command is no moderator. */
  actions: {
    id: number;
    action: string;
    former: string;
    player: string | null;
    run: string | null;
    event: string | null;
    done_by: string | null;
    done_at: number;
    undone_by: string | null;
    undone_at: number | null;
  };
  /** It is open until an action closes it. The reporter is null once they are cleaned away. */
  reports: {
    player: string | null;
    run: string | null;
    event: string | null;
    reporter: string | null;
    reason: ReportReason;
    note: string;
    created_at: number;
    closed_by: number | null;
  };
}

export type Job = 'relist' | 'merge' | 'delete';

/** Does a bounded part of a job on a player's rows, and says whether that part is now done. */
export type JobPhase = (tx: Database, player: string) => Promise<boolean>;

/** A run's score, or a player's rating after a rated game. */
export interface Score {
  run: string;
  player: string;
  board: string;
  /** The day it counts for. */
  day: string;
  score: number;
  /** The run's, as JSON. Kept here so that a page of a board opens no runs. */
  badges: string;
  /** How many games the rating rests on, or 0 for a plain score. */
  rated_games: number;
  ended_at: number;
}

export type Database = Kysely<Tables>;

export const ROWS_PER_STATEMENT = 200;
/** How many scores or seats one step of a job takes on. */
export const ROWS_PER_STEP = 100;

/** Cuts rows into lots that stay under the engines' limits on parameters. */
export function* lotsOf<Row>(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
}

/** PostgreSQL refuses text with a NUL, where SQLite finds no such row. Only look-ups bring one this far. */
export const withoutNul = (value: unknown): unknown =>
  typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;

export type RowFilter = Expression<SqlBool>;

/** Picks rows by a key of several text columns. Only in this form do both engines use the key's index. */
export function keyIn<Column extends string>(
  key: readonly Column[],
  rows: Record<Column, string>[],
): RowFilter {
  const values = rows.map((row) => sql`(${sql.join(key.map((column) => row[column]))})`);
  return sql`(${sql.join(key.map((column) => sql.ref(column)))}) in (select * from (values ${sql.join(values)}) as keys)`;
}

/** Picks some of a player's scores or seats, since neither engine takes a limit on a change. */
export function someRowsOf(
  table: 'scores' | 'run_seats',
  player: string,
  filter: RowFilter = sql`true`,
): RowFilter {
  const key = sql.raw(table === 'scores' ? 'run, player' : 'run, seat');
  return sql`(${key}) in (select ${key} from ${sql.table(table)} where player = ${player} and ${filter} limit ${sql.lit(ROWS_PER_STEP)})`;
}
