import type { Generated, Kysely } from 'kysely';

/** The tables as `migrations/` leaves them. */
export interface Tables {
  secrets: { name: string; value: string };
  locks: { name: string; turns: number };
  players: {
    id: string;
    name: string | null;
    recovery_hash: string | null;
    banned: Generated<number>;
    has_played: Generated<number>;
    created_at: number;
  };
  /** One for each of a player's devices. */
  tokens: { hash: string; player: string; created_at: number };
  /** Who a player became by entering a recovery code. */
  merged_players: { id: string; player: string };
  /** The leases of a cluster's nodes. */
  nodes: { id: number; url: string; expires_at: number };
  /** An orphan's owner is null. `term` counts its changes, and keeps each owner's pages after the last one's. */
  live_rooms: { id: string; opening: string; owner: number | null; term: Generated<number> };
  journal: { node: number; id: number; drawer: number; pages: string };
  room_pages: { room: string; term: number; journal_id: number; page: string };
  runs: {
    id: string;
    game: string;
    mode: string;
    version: number;
    options: string;
    day: string | null;
    result: string;
    ranked: number;
    ended_at: number;
    replay: Uint8Array;
  };
  run_seats: {
    run: string;
    seat: number;
    player: string | null;
    bot: string | null;
    rating_change: string | null;
    ended_at: number;
  };
  bot_records: {
    player: string;
    game: string;
    mode: string;
    level: string;
    won: number;
    drawn: number;
    lost: number;
  };
  ratings: { player: string; board: string; mu: number; sigma: number; games: number };
  scores: Score & { hidden: Generated<number> };
  /** The score that stands for a player on a board in a period. It follows from `scores` alone. */
  standings: Omit<Score, 'day'> & { period: string; sort_key: string };
  /** How many standings have a sort key that begins with `bucket`. */
  rank_counts: { board: string; parent: string; period: string; bucket: string; players: number };
}

/** A submitted score, or a player's rating after a rated game. */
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

/** Cuts rows into lots that stay under the engines' limits on parameters. */
export function* lotsOf<Row>(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
}
