import replayParts from 'virtual:arcade/replay';
import type { Leaderboard, PastDays } from '@hoofbeat/shared/protocol/api.ts';
import type { GameClient } from '../games/client.ts';
import { leaderboardPath, type RunKind } from '../site/urls.ts';

export const PAGE_ROWS = 50;

/** All that the leaderboard page shows. */
export interface Listing {
  client: GameClient;
  kind: RunKind;
  view: { window?: string; version?: string; offset: number };
  board: Leaderboard;
  past: PastDays | undefined;
}

/** This page with some of its query changed, from the top unless an offset is given. It opens at its `part`. */
export const pathOf = (
  { kind, view }: Listing,
  changes: Record<string, string | number | undefined>,
  part?: 'list' | 'you' | 'past',
): string => leaderboardPath(kind, { ...view, offset: 0, ...changes }) + (part ? `#${part}` : '');

export const canRace = ({ client, kind, board }: Listing): boolean => {
  const mode = client.game.modes[kind.mode];
  return (
    replayParts.has(kind.game) &&
    mode?.daily === true &&
    mode.realTime &&
    board.version === client.game.rules.version
  );
};
