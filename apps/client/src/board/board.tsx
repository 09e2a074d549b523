import { useFrames } from '@hoofbeat/kit/board/feed.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Maximize } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { hasSounds } from '../games/banks.ts';
import { hasMusic } from '../games/music.ts';
import { IconButton } from '../site/icon-button.tsx';
import { useMusic, useSounds } from './board-sounds.ts';
import { Help, Scores } from './default-parts.tsx';
import { releaseFocus } from './keys.ts';
import { Screen, type ScreenProps } from './screen.tsx';
import { SoundControls } from './sound-controls.tsx';
import './board.css';
import './page.css';
import './rivals.css';

interface BoardProps extends ScreenProps {
  /** Buttons that go before those for sound and full screen. */
  tools?: ComponentChildren;
  /** Goes under the screen, 56 px high. */
  footer?: ComponentChildren;
  /** Heads the column beside the screen. */
  aside?: ComponentChildren;
  /** Paragraphs that go with the game's own notices, off the screen. Without this, neither is shown. */
  notices?: ComponentChildren;
  withoutMusic?: boolean;
  /** They lie over the screen, so they are for when play stands still. */
  children?: ComponentChildren;
}

/** A run with all of its game's parts around it, for playing, watching, replays and the lab alike. */
export function Board({
  tools,
  footer,
  aside,
  notices,
  withoutMusic,
  children,
  ...screen
}: BoardProps): VNode {
  const { client, feed } = screen;
  const { Hud, Overlay, Notices, Below, Rivals, Side, size, game } = client;
  const { ghost } = feed.source;
  const sounds = useSounds(feed, client.timesItsSounds);
  feed.sound = (cue) => sounds.play(cue, feed.source.seat);
  const [isShown, setShown] = useState(false);
  useMusic(feed, isShown && !withoutMusic);
  const root = useRef<HTMLDivElement>(null);
  useFrames(feed, ({ still = false }) => root.current?.toggleAttribute('data-still', still));
  return (
    <div
      ref={root}
      class="board"
      onClickCapture={releaseFocus}
      data-game={game.name}
      style={{ '--aspect': size.width / size.height }}
    >
      <div class="board-hud" translate={false}>
        {Hud ? <Hud feed={feed} /> : <Scores feed={feed} game={game} />}
      </div>
      <div class="board-main">
        <div class="board-screen">
          <Screen {...screen} onShown={() => setShown(true)} />
          {Overlay && <Overlay feed={feed} />}
          {children}
        </div>
        {Below && (
          <div class="board-below">
            <Below feed={feed} />
          </div>
        )}
        {(footer || ghost) && <div class="board-footer">{ghost ? <ghost.Gap feed={feed} /> : footer}</div>}
      </div>
      {Rivals && feed.source.header.seats > 1 && (
        <div class="board-rivals">
          <Rivals feed={feed} />
        </div>
      )}
      {notices !== undefined && (
        <div class="board-notices">
          {notices}
          {Notices && <Notices feed={feed} />}
        </div>
      )}
      <aside class="board-side">
        <div class="board-tools">
          {tools}
          {document.fullscreenEnabled && (
            <IconButton Icon={Maximize} label={t('board.fullScreen')} onPress={toggleFullScreen} />
          )}
          {(hasSounds(game.name) || hasMusic(game.name)) && <SoundControls />}
        </div>
        {aside}
        {Side && <Side feed={feed} />}
        {feed.source.input && <Help client={client} mode={feed.source.header.mode} />}
      </aside>
    </div>
  );
}

export const toggleFullScreen = (): Promise<void> =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
