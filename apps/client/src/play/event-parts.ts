import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import type { RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import type { ComponentType } from 'preact';
import type { GameClient } from '../games/client.ts';

export interface EventResultProps {
  client: GameClient;
  feed: Feed;
  result: Result;
  status: RoomStatus;
}

/** In an event these take the place of a room's own parts, which offer other modes, rematches and boards. */
export interface EventParts {
  About: ComponentType;
  Notice: ComponentType;
  Result: ComponentType<EventResultProps>;
}
