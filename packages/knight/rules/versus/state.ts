import type { BaseState } from 'hoofbeat/rules';
import type { State } from '../state.ts';
import type { SentPawn } from './scene.ts';

export interface Side {
  board: State;
  /** What the rival has sent, the next one first. */
  incoming: SentPawn[];
  /** The direct captures of the running combo. */
  directCaptures: number;
}

export interface VersusState extends BaseState {
  /** By seat. */
  sides: Side[];
  /** The seeds of the waves and of the drops by their number, as far as a board has needed them. */
  seeds: { waves: number[]; drops: number[] };
}
