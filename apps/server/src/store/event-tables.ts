import type { EventKind } from '@hoofbeat/shared/protocol/events.ts';
import type { Generated } from 'kysely';

export interface EventTables {
  events: {
    /** The join code. */
    id: string;
    title: string;
    game: string;
    mode: string;
    /** As JSON, like `measure`. */
    options: string;
    level: string | null;
    kind: EventKind;
    measure: string;
    programs: number;
    minutes: number;
    tries: number | null;
    /** Null once they have deleted their data. */
    host: string | null;
    host_key_hash: string | null;
    host_key_expires_at: number | null;
    is_locked: Generated<number>;
    /** A moderator has closed it. */
    hidden: Generated<number>;
    created_at: number;
    started_at: number | null;
    /** The bell, after which no run begins. */
    ends_at: number | null;
    /** When the runs that are still under way are stopped. */
    closes_at: number | null;
  };
  /** The columns after `joined_at` are for match events. */
  participants: {
    event: string;
    player: string;
    name: string;
    /** Somebody else has chosen the name, and the participant cannot change it. */
    is_name_locked: Generated<number>;
    is_removed: Generated<number>;
    joined_at: number;
    is_resting: Generated<number>;
    free_since: Generated<number>;
    /** The game that they were last called to, until it is stored. If its room is lost, they are free again. */
    room: string | null;
    called_at: Generated<number>;
    /** Those who have the same have just played each other. */
    last_game: string | null;
    games: Generated<number>;
    wins: Generated<number>;
    draws: Generated<number>;
    won_run: string | null;
    won_at: number | null;
  };
}
