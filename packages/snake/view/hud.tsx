import type { Direction } from 'hoofbeat/rules';
import type { Hints, PartProps } from 'hoofbeat/view';
import { STEERING, seatName, settings, t, useScene, useValue } from 'hoofbeat/view';
import type { VNode } from 'preact';
import type { SnakeCue, SnakeScene } from '../rules/state.ts';
import { coloursOf, cssColour } from './colours.ts';
import './snake.css';

type Props = PartProps<Direction, SnakeScene, SnakeCue>;

export function Hud({ feed }: Props): VNode {
  return feed.source.header.seats === 1 ? <SoloHud feed={feed} /> : <ArenaHud feed={feed} />;
}

function SoloHud({ feed }: Props): VNode {
  const { score, length, best } = useScene(feed, ({ snakes: [snake] }) => ({
    score: snake?.score ?? 0,
    length: snake?.body.length,
    best: feed.source.best,
  }));
  return (
    <div class="snake-hud">
      <div class="stat snake-score">
        <span>{t('snake:score')}</span>
        <Score score={score} />
      </div>
      {best !== undefined && (
        <div class={score > best ? 'stat snake-new-best' : 'stat'}>
          <span>{t('snake:best')}</span>
          {score > best ? <Score score={score} /> : <b>{best}</b>}
        </div>
      )}
      <div class="stat">
        <span>{t('snake:length')}</span>
        <b>{length}</b>
      </div>
    </div>
  );
}

function ArenaHud({ feed }: Props): VNode {
  const { source } = feed;
  useValue(settings.safePalette);
  const snakes = useScene(feed, (scene) =>
    scene.snakes.map(({ score, outAtMs }, seat) => ({ seat, score, isOut: outAtMs !== null })),
  );
  const ownFirst = snakes.toSorted((a, b) => Number(b.seat === source.seat) - Number(a.seat === source.seat));
  return (
    <ul class="snake-hud snake-seats">
      {ownFirst.map(({ seat, score, isOut }) => (
        <li key={seat} style={{ '--seat': cssColour(coloursOf(seat, source.seat).head) }}>
          <i>{seat + 1}</i>
          <div class="stat">
            <span>{isOut ? <s>{seatName(source, seat)}</s> : seatName(source, seat)}</span>
            <Score score={score} />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A new key makes a new element, which plays the bump again. */
const Score = ({ score }: { score: number }): VNode => (
  <b key={score} class={score > 0 ? 'snake-bump' : undefined}>
    {score}
  </b>
);

export function Notices({ feed }: Props): VNode {
  const { seat, input } = feed.source;
  const isOut = useScene(feed, ({ snakes, ending }) => !ending && snakes[seat ?? 0]?.outAtMs !== null);
  return (
    <>
      <WallWarning feed={feed} />
      <div role="status">{input && isOut && <p class="snake-out">{t('snake:out')}</p>}</div>
    </>
  );
}

function WallWarning({ feed }: Props): VNode | null {
  const seconds = useScene(feed, ({ closesAtMs, ending }, timeMs) =>
    closesAtMs === null || ending ? null : Math.max(1, Math.ceil((closesAtMs - timeMs) / 1000)),
  );
  return seconds === null ? null : <p class="snake-warning">{t('snake:wallsClose', { seconds })}</p>;
}

export function Help({ mode, hints: { names, usesGamepad } }: { mode: string; hints: Hints }): VNode {
  const ways = Object.keys(STEERING);
  const clusters = [0, 1]
    .map((slot) => ways.map((way) => names[way]?.[slot]))
    .filter((cluster) => cluster.some(Boolean));
  const shown = usesGamepad ? undefined : 'with-keys';
  return (
    <>
      <p>{t(mode === 'arena' ? 'snake:help.arena' : 'snake:help.twist')}</p>
      <p class={shown}>
        {t(usesGamepad ? 'snake:help.gamepad' : 'snake:help.steer')}{' '}
        {mode !== 'arena' && t('snake:help.pause', { key: names.pause?.[0] ?? 'Esc' })}{' '}
        {mode !== 'arena' && names.mark?.[0] && t('snake:help.mark', { key: names.mark[0] })}
      </p>
      {!usesGamepad && (
        <div class="with-keys">
          <div class="snake-keys">
            {clusters.map((cluster) => (
              <span key={String(cluster)}>
                {cluster.map((key, way) => (
                  <kbd key={ways[way]}>{key}</kbd>
                ))}
              </span>
            ))}
          </div>
        </div>
      )}
      {!usesGamepad && <p class="with-touch">{t('snake:help.swipes')}</p>}
    </>
  );
}
