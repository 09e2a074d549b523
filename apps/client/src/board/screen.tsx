import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import { showView } from '@hoofbeat/kit/board/show-view.ts';
import type { View } from '@hoofbeat/kit/board/view.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';
import { titleOf } from '../games/names.ts';
import { bindActions, handlersOfKey } from './actions.ts';

export interface ScreenProps {
  client: GameClient;
  feed: Feed;
  /** Takes the controls away, as in a pause. */
  locked?: boolean;
  /** Pressed once, as soon as the controls listen. */
  firstKey?: string;
  /** The view is drawn, and can be played. */
  onShown?(): void;
}

/** A game's view on its surface, with its controls if the source can be played. */
export function Screen({ client, feed, locked = false, firstKey, onShown }: ScreenProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const unpressed = useRef(firstKey);
  const [view, setView] = useState<View>();
  const [failure, setFailure] = useState<Error>();

  useLayoutEffect(() => {
    if (!host.current) return;
    let isWanted = true;
    const closing = showView(host.current, client, feed, feed.source.ghost).then(
      (shown) => {
        if (isWanted) {
          setView(shown.view);
          onShown?.();
        }
        return shown.close;
      },
      (error: Error) => setFailure(error),
    );
    return () => {
      isWanted = false;
      setView(undefined);
      closing.then((close) => close?.());
    };
  }, [client, feed]);

  useLayoutEffect(() => {
    const { input } = feed.source;
    if (!view?.listen || !input || locked) return;
    const listening = new AbortController();
    const handlers = view.listen(input, listening.signal);
    const unbind = bindActions(client, handlers);
    if (unpressed.current) for (const act of handlersOfKey(client, handlers, unpressed.current)) act();
    unpressed.current = undefined;
    return () => {
      listening.abort();
      unbind();
    };
  }, [view, feed, locked]);

  const picture = {
    role: 'img',
    'aria-label': t('board.label', { game: titleOf(client.game.name) }),
  } as const;
  const takesGamepad =
    feed.source.input && Object.values(client.actions ?? {}).some(({ buttons }) => buttons);
  return (
    <div
      class={feed.source.input && !locked ? 'screen playable' : 'screen'}
      style={{ aspectRatio: `${client.size.width} / ${client.size.height}` }}
      aria-busy={!view && !failure}
      data-takes-gamepad={takesGamepad || undefined}
    >
      <div ref={host} class="screen-canvas" {...(client.surface.isPicture && picture)} />
      {failure && (
        <p class="veil" role="alert">
          {t('board.cannotDraw', { cause: failure.message })}
        </p>
      )}
    </div>
  );
}
