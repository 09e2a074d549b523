import { seatName, t, useFrames, useScene } from 'hoofbeat/view';
import { Heart } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { START_LIVES } from '../rules/rules.ts';
import type { Player } from '../rules/state.ts';
import { turnMs } from '../rules/turn.ts';
import type { WordsFeed } from './feed.ts';
import { sideOf } from './sides.ts';

const HURRY_SECONDS = 3;
const MOST_HEARTS_SHOWN = 4;

export function Hud({ feed }: { feed: WordsFeed }): VNode {
  if (feed.source.header.seats === 1) return <SoloHud feed={feed} />;
  const near = feed.source.seat ?? 0;
  return (
    <div class="words-versus">
      <Contender feed={feed} seat={near} />
      <TurnClock feed={feed} />
      <Contender feed={feed} seat={1 - near} />
    </div>
  );
}

/** A new key makes a new element, which plays the bump again. */
const Figure = ({ label, value }: { label: string; value: number }): VNode => (
  <div class="stat">
    <span>
      <bdi>{label}</bdi>
    </span>
    <b key={value} class="words-figure">
      {t('number', { value })}
    </b>
  </div>
);

function SoloHud({ feed }: { feed: WordsFeed }): VNode {
  const [score, count, best] = useScene(
    feed,
    ({ players, plays }) => [players[0]?.score ?? 0, plays.length, feed.source.best] as const,
  );
  return (
    <div class="words-solo">
      <Figure label={t('words:score')} value={score} />
      {best !== undefined && <Figure label={t('words:best')} value={Math.max(best, score)} />}
      <Figure label={t('words:count')} value={count} />
    </div>
  );
}

function Contender({ feed, seat }: { feed: WordsFeed; seat: number }): VNode {
  const { name, score, lives, moves } = useScene(feed, ({ players, mover, ending }) => {
    const { score, lives } = players[seat] as Player;
    return { name: seatName(feed.source, seat), score, lives, moves: mover === seat && !ending };
  });
  return (
    <div class="words-contender" data-side={sideOf(feed.source, seat)} aria-current={moves}>
      <Figure label={name} value={score} />
      {lives !== null && <Lives lives={lives} />}
    </div>
  );
}

/** Lost lives stay as sockets, and many are counted. */
function Lives({ lives }: { lives: number }): VNode {
  const isMany = lives > MOST_HEARTS_SHOWN;
  return (
    <span key={lives} class="words-lives" role="img" aria-label={t('words:lives', { count: lives })}>
      {Array.from({ length: isMany ? 1 : Math.max(START_LIVES, lives) }, (_, index) => (
        <Heart key={index} data-lost={index >= lives} />
      ))}
      <span data-shown={isMany}>{lives}</span>
    </span>
  );
}

function TurnClock({ feed }: { feed: WordsFeed }): VNode {
  const dial = useRef<HTMLDivElement>(null);
  const { seconds, mover, turn } = useScene(feed, ({ phase, dueAtMs, mover, turn }, timeMs) => ({
    seconds: phase === 'typing' && dueAtMs !== null ? Math.ceil((dueAtMs - timeMs) / 1000) : null,
    mover,
    turn,
  }));
  useFrames(feed, ({ scene, timeMs }) => {
    const leftMs = scene.phase === 'typing' && scene.dueAtMs !== null ? scene.dueAtMs - timeMs : 0;
    dial.current?.style.setProperty('--left', (leftMs / turnMs(scene.turn)).toFixed(2));
  });
  const hurries = seconds !== null && seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (hurries && mover === feed.source.seat) feed.sound({ kind: 'hurry' });
  }, [feed, hurries, seconds, mover]);
  return (
    <div
      ref={dial}
      class="words-clock"
      role="timer"
      data-side={sideOf(feed.source, mover)}
      data-hurries={hurries}
    >
      {seconds !== null && <b>{seconds}</b>}
      <small>{t('words:turn', { turn })}</small>
    </div>
  );
}
