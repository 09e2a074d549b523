import { useScene } from '@hoofbeat/kit/board/feed.ts';
import { seatName } from '@hoofbeat/kit/board/seats.ts';
import type { PartProps } from '@hoofbeat/kit/board/view.ts';
import type { Hints } from '@hoofbeat/kit/input/hints.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { gameText, t } from '@hoofbeat/kit/texts/texts.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { measureFor } from '../games/modes.ts';
import { scoreNameOf } from '../games/names.ts';
import { useGameHints } from './actions.ts';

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

/** A game's text, in which `{{ACTION}}` stands for what to press. */
function withHints({ game }: GameClient, key: string, { names }: Hints): string {
  const firsts = Object.entries(names).map(([action, [first = '?']]) => [action, first]);
  return gameText(`${game.name}:${key}`, { replace: Object.fromEntries(firsts), defaultValue: '' });
}

/** Says how a run begins. */
export function Ready({ client }: { client: GameClient }): VNode {
  return <p class="room-ready">{withHints(client, 'ready', useGameHints(client)) || t('room.ready')}</p>;
}

/** The game's own `Help`, or else its text `help`, or else nothing. */
export function Help({ client, mode }: { client: GameClient; mode: string }): VNode | null {
  const hints = useGameHints(client);
  const text = client.Help ? '' : withHints(client, 'help', hints);
  if (!client.Help && !text) return null;
  return (
    <div class="board-help">{client.Help ? <client.Help mode={mode} hints={hints} /> : <p>{text}</p>}</div>
  );
}
