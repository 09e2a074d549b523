import type { ComponentChildren, VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import type { Feed } from './feed.ts';
import { Screen } from './screen.tsx';
import './board.css';

interface BoardProps {
  client: GameClient;
  feed: Feed;
  locked?: boolean;
  /** Lies over the screen. */
  children?: ComponentChildren;
  /** Goes under the screen, 56 px high. */
  footer?: ComponentChildren;
  /** Heads the column beside the screen. */
  aside?: ComponentChildren;
}

/** A run with all of its game's parts around it, for playing, watching, replays and the lab alike. */
export function Board({ client, feed, locked, children, footer, aside }: BoardProps): VNode {
  const { Hud, Overlay, Below, Side, Help, size, game } = client;
  return (
    <div class="board" data-game={game.name} style={{ '--aspect': size.width / size.height }}>
      <div class="board-main">
        <div class="board-hud">
          <Hud feed={feed} />
        </div>
        <Screen client={client} feed={feed} locked={locked}>
          {Overlay && (
            <div class="board-overlay">
              <Overlay feed={feed} />
            </div>
          )}
          {children}
        </Screen>
        {Below && (
          <div class="board-below">
            <Below feed={feed} />
          </div>
        )}
        {footer && <div class="board-footer">{footer}</div>}
      </div>
      <aside class="board-side">
        {aside}
        {Side && <Side feed={feed} />}
        {feed.source.input && (
          <div class="board-help">
            <Help mode={feed.source.header.mode} />
          </div>
        )}
      </aside>
    </div>
  );
}
