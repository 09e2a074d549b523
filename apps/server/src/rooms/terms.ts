import type { Deal } from '@hoofbeat/shared/engine/header.ts';
import type { Contest } from '../store/tries.ts';

/** What a request for a room comes to: how the run is played, and what it is a try at. */
export interface Terms {
  options: Record<string, string>;
  /** Of the bots, in a mode that is played against them. By default the request's. */
  level?: string;
  /** By default the run's own, or for a daily today's. */
  deal?: Deal;
  /** Beside a daily's first try, which every run on today's deal asks for. */
  contests?: Contest[];
  event?: string;
  /** The player's, where it is not their usual one. */
  name?: string;
}
