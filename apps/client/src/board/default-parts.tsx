import { useScene } from '@hoofbeat/kit/board/feed.ts';
import { seatName } from '@hoofbeat/kit/board/seats.ts';
import type { PartProps } from '@hoofbeat/kit/board/view.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { textOf } from '../games/names.ts';

/** For a game with no `Hud` of its own. */
export function Scores({ feed }: PartProps): VNode {
  const { source } = feed;
  const scores = useScene(feed, () => source.scores());
  return (
    <dl class="board-scores">
      {scores.map((score, seat) => (
        <div key={seat}>
          <dt>{scores.length > 1 ? <bdi>{seatName(source, seat)}</bdi> : t('leaderboard.score')}</dt>
          <dd>{t('number', { value: score })}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The game's own `Help`, or else its text `help`, or else nothing. */
export function Help({ client, mode }: { client: GameClient; mode: string }): VNode | null {
  const text = textOf(client.game.name, 'help');
  if (!client.Help && !text) return null;
  return <div class="board-help">{client.Help ? <client.Help mode={mode} /> : <p>{text}</p>}</div>;
}
