import { pixiSurface } from 'hoofbeat/pixi';
import { seatName, t, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { itemName } from '../hud/cards.ts';
import { Hearts } from '../hud/hearts.tsx';
import { Icon } from '../hud/icon.tsx';
import { SIZE } from '../layout.ts';
import { boardFeed, type GameFeed } from './board-feed.ts';
import { type CreateView, createBoardView } from './board-view.ts';
import { Incoming } from './incoming.tsx';

interface RivalProps {
  feed: GameFeed;
  createView: CreateView;
  seat: number;
}

/** A seat's small board, with their lives, score and items. */
export function Rival({ feed, createView, seat }: RivalProps): VNode {
  const board = useMemo(() => boardFeed(feed, seat), [feed, seat]);
  const { name, score, items } = useScene(board, (scene) => ({
    name: seatName(feed.source, seat),
    score: scene.score,
    items: scene.items.map(({ id }) => id),
  }));
  return (
    <section class="knight-rival" aria-label={t('knight:versus.rival', { name })}>
      <header translate={false}>
        <bdi>{name}</bdi>
        <b>{score}</b>
        <Hearts feed={board} />
      </header>
      <RivalBoard feed={feed} createView={createView} seat={seat} />
      <ul>
        {items.map((id) => (
          <li key={id} title={itemName(id)}>
            <Icon name={id} />
            <span class="visually-hidden">{itemName(id)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function RivalBoard({ feed, createView, seat }: RivalProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<Error>();
  useLayoutEffect(() => {
    const closing = show(host.current as HTMLElement, { feed, createView, seat }).catch(setFailure);
    return () => void closing.then((close) => close?.());
  }, [feed, seat]);
  return (
    <div class="knight-rival-board" style={{ aspectRatio: `${SIZE.width} / ${SIZE.height}` }}>
      <div ref={host} />
      {failure && <p role="alert">{t('board.cannotDraw', { cause: failure.message })}</p>}
      <Incoming feed={feed} seat={seat} />
    </div>
  );
}

/** Draws the board on a surface of its own, until what it gives is called. */
async function show(host: HTMLElement, { feed, createView, seat }: RivalProps): Promise<() => void> {
  const { surface, render, close } = await pixiSurface.open(host, SIZE);
  const view = await createBoardView(createView, surface, feed, seat).catch((error) => {
    close();
    throw error;
  });
  let isDrawn = false;
  const stopDrawing = feed.onFrame((frame) => {
    if (frame.still && isDrawn) return;
    isDrawn = true;
    if (frame.jumped) view.reset?.();
    render(() => view.draw(frame));
  });
  return () => {
    stopDrawing();
    view.destroy?.();
    close();
  };
}
