import type { Kysely } from 'kysely';

/** The tables as `migrations/` leaves them. */
export interface Tables {
  secrets: { name: string; value: string };
  players: { id: string; token_hash: string; name: string | null; created_at: number };
  live_rooms: { id: string; opening: string };
  journal: { id: number; pages: string };
  room_pages: { room: string; journal_id: number; page: string };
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
  run_seats: { run: string; seat: number; player: string | null; bot: string | null };
  scores: { run: string; player: string; board: string; score: number; ended_at: number };
  bests: { board: string; player: string; score: number; ended_at: number; run: string };
  score_counts: { board: string; score: number; players: number };
}

export type Database = Kysely<Tables>;

const ROWS_PER_STATEMENT = 200;

/** Cuts rows into lots that stay under the engines' limits on parameters. */
export function* lotsOf<Row>(rows: Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
}
