import type { Source } from '@hoofbeat/kit/board/source.ts';
import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import type { RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import type { OwnTry } from '@hoofbeat/shared/protocol/tries.ts';
import type { ComponentType } from 'preact';
import type { GameClient } from '../games/client.ts';
import type { Room } from './room.ts';

interface ContestResultProps {
  score: Score;
  isSaved: boolean;
  /** Whether the run has its rank by now. A guest's gets one with their name. */
  isRanked: boolean;
}

/** What a daily or a challenge adds to its player's room. */
export interface ContestParts {
  /** Says what the run counts for. */
  label: string;
  /** Goes under the score on the result card. */
  Result: ComponentType<ContestResultProps>;
  /** Added to the request for the next run, and to its address. */
  again?: Pick<RoomRequest, 'challenge'>;
}

export type ContestLoader = (visit: {
  id: string;
  /** Undefined for a run that is no try, such as a daily's second. */
  own: OwnTry | undefined;
  client: GameClient;
  source: Source;
  room: Room;
}) => Promise<ContestParts>;

export interface Contests {
  parts: ContestParts[];
  isTry: boolean;
}
