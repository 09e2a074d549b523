import { t, useFrames, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type GameScene, isVersus, type SentPawn } from '../../rules/versus/scene.ts';
import { VERSUS } from '../../rules/versus/tuning.ts';
import { Icon } from '../hud/icon.tsx';
import { centreOf, SIZE } from '../layout.ts';
import type { GameFeed } from './board-feed.ts';

const incomingIn = (scene: GameScene, seat: number): SentPawn[] =>
  (isVersus(scene) && scene.incoming[seat]) || [];

/** Over a board's far rim: for each column that pawns are sent to, their HP, and a ring that runs out as the first comes. */
export function Incoming({ feed, seat }: { feed: GameFeed; seat: number }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const pawns = useScene(feed, (scene) => incomingIn(scene, seat));
  useFrames(feed, ({ timeMs }) => list.current?.style.setProperty('--now', `${timeMs}`));
  const firsts = pawns.filter((pawn) => pawn === pawns.find(({ column }) => column === pawn.column));
  return (
    <div ref={list} class="knight-incoming" style={{ '--warning': VERSUS.warningMs }}>
      {firsts.map(({ column, hp, arrivesMs }) => {
        const count = pawns.filter((pawn) => pawn.column === column).length;
        const left = `${(100 * centreOf(column).x) / SIZE.width}%`;
        return (
          <span
            key={column}
            role="img"
            aria-label={t('knight:versus.incoming', { hp })}
            style={{ left, '--arrives': arrivesMs }}
          >
            <Icon name="pawn" />
            {hp > 1 && <b>{hp}</b>}
            {count > 1 && <small>×{count}</small>}
          </span>
        );
      })}
    </div>
  );
}
