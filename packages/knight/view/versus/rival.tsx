import { seatName, showView, t, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { itemName } from '../hud/cards.ts';
import { Hearts } from '../hud/hearts.tsx';
import { Icon } from '../hud/icon.tsx';
import { SIZE } from '../layout.ts';
import type { KnightSurface } from '../view.ts';
import { boardFeed, type GameFeed } from './board-feed.ts';
import { type BoardDefinition, createBoardView } from './board-view.ts';
import { Incoming } from './incoming.tsx';

interface RivalProps {
  feed: GameFeed;
  definition: BoardDefinition;
  seat: number;
}

/** A seat's small board, with their lives, score and items. */
export function Rival({ feed, definition, seat }: RivalProps): VNode {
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
      <RivalBoard feed={feed} definition={definition} seat={seat} />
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

function RivalBoard({ feed, definition, seat }: RivalProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<Error>();
  useLayoutEffect(() => {
    const { size, surface } = definition;
    const createView = (opened: KnightSurface) => createBoardView(definition.createView, opened, feed, seat);
    const showing = showView(host.current as HTMLElement, { size, surface, createView }, feed).catch(
      setFailure,
    );
    return () => void showing.then((shown) => shown?.close());
  }, [feed, seat]);
  return (
    <div class="knight-rival-board" style={{ aspectRatio: `${SIZE.width} / ${SIZE.height}` }}>
      <div ref={host} />
      {failure && <p role="alert">{t('board.cannotDraw', { cause: failure.message })}</p>}
      <Incoming feed={feed} seat={seat} />
    </div>
  );
}
