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
  /** Whether the game can draw a rival's ghost in this mode. */
  hasGhost: boolean;
}

/** This page with some of its query changed, from the top unless an offset is given. It opens at its `part`. */
export const pathOf = (
  { kind, view }: Listing,
  changes: Record<string, string | number | undefined>,
  part?: 'list' | 'you' | 'past',
): string => leaderboardPath(kind, { ...view, offset: 0, ...changes }) + (part ? `#${part}` : '');

export async function loadHasGhost({ game }: GameClient, mode: string): Promise<boolean> {
  if (!game.modes[mode]?.daily || !game.modes[mode].realTime) return false;
  return (await replayParts.get(game.name)?.())?.default.race !== undefined;
}

export const canRace = ({ client, board, hasGhost }: Listing): boolean =>
  hasGhost && board.version === client.game.rules.version;
