import type { PartProps, ViewDefinition } from 'hoofbeat/view';
import { seatName, t, useScene } from 'hoofbeat/view';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import knight from '../../game.ts';
import type { Commit } from '../../rules/commit.ts';
import type { Cue } from '../../rules/cues.ts';
import type { Scene } from '../../rules/scene.ts';
import { boardOf, type GameCue, type GameScene, isVersus } from '../../rules/versus/scene.ts';
import type { KnightFeed, KnightSurface } from '../view.ts';
import { boardFeed, type GameFeed, mainSeatOf } from './board-feed.ts';
import { type BoardDefinition, createBoardView, type GameView } from './board-view.ts';
import { Incoming } from './incoming.tsx';
import { Rival } from './rival.tsx';
import './versus.css';

type GameDefinition = ViewDefinition<Commit, GameScene, GameCue, KnightSurface>;
type BoardPart = (props: PartProps<Commit, Scene, Cue>) => ComponentChildren;
type GamePart = (props: { feed: GameFeed }) => ComponentChildren;

const SEATS = [0, 1];

const isMatch = (feed: GameFeed): boolean => isVersus(feed.frame.scene);

/** Makes the view of one board serve every mode. In `versus` it and its parts are given the large board alone. */
export function withVersus(board: BoardDefinition): GameDefinition {
  const { createView, resultDelayMs, demo, Help } = board;
  const Overlay = onMainBoard(board.Overlay);
  return {
    ...board,
    game: knight,
    demo: demo as GameDefinition['demo'],
    createView: (surface, feed) =>
      isMatch(feed)
        ? createBoardView(createView, surface, feed, mainSeatOf(feed))
        : (createView(surface, feed as KnightFeed) as GameView),
    resultDelayMs: (scene) => Math.min(...SEATS.map((seat) => resultDelayMs?.(boardOf(scene, seat)) ?? 0)),
    Hud: onMainBoard(board.Hud),
    Notices: onMainBoard(board.Notices),
    Below: onMainBoard(board.Below),
    Side: onMainBoard(board.Side),
    Paused: onMainBoard(board.Paused),
    Overlay: ({ feed }) => (
      <>
        {Overlay && <Overlay feed={feed} />}
        {isMatch(feed) && <MatchOverlay feed={feed} />}
      </>
    ),
    Rivals: ({ feed, all }) =>
      SEATS.filter((seat) => all || seat !== mainSeatOf(feed)).map((seat) => (
        <Rival key={seat} feed={feed} definition={board} seat={seat} />
      )),
    Help: (props) => (
      <>
        {props.mode === 'versus' && <p>{t('knight:versus.help')}</p>}
        {Help && <Help {...props} />}
      </>
    ),
  };
}

const onMainBoard = (Part: BoardPart | undefined): GamePart | undefined =>
  Part &&
  (({ feed }) => {
    const board = useMemo(() => (isMatch(feed) ? boardFeed(feed, mainSeatOf(feed)) : feed), [feed]);
    return <Part feed={board as KnightFeed} />;
  });

function MatchOverlay({ feed }: { feed: GameFeed }): VNode {
  const seat = mainSeatOf(feed);
  const name = useScene(feed, () => seatName(feed.source, seat));
  return (
    <>
      <Incoming feed={feed} seat={seat} />
      {!feed.source.input && <bdi class="knight-owner">{name}</bdi>}
    </>
  );
}
