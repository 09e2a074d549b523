import { useScene } from '@hoofbeat/kit/board/feed.ts';
import { seatName } from '@hoofbeat/kit/board/seats.ts';
import type { PartProps } from '@hoofbeat/kit/board/view.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { measureFor } from '../games/modes.ts';
import { scoreNameOf, textOf } from '../games/names.ts';

/** For a game with no `Hud` of its own. */
export function Scores({ feed, game }: PartProps & { game: Game }): VNode {
  const { source } = feed;
  const measure = measureFor(game, source.header);
  const scores = useScene(feed, () => source.scores());
  return (
    <dl class="board-scores">
      {scores.map((score, seat) => (
        <div key={seat}>
          <dt>{scores.length > 1 ? <bdi>{seatName(source, seat)}</bdi> : scoreNameOf(game.name, measure)}</dt>
          <dd>{formatScore(measure, score)}</dd>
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
