import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Leaderboard } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { Points } from '../player/labels.tsx';

const NEIGHBOURS = 1;

/** The top of a board, and the player's own row between its neighbours. */
export function BoardRows({ board }: { board: Leaderboard }): VNode {
  const { entries, around, own } = board;
  const near = around.filter(
    ({ rank }) => rank > entries.length && Math.abs(rank - (own?.rank ?? 0)) <= NEIGHBOURS,
  );
  return (
    <ol class="board-rows" aria-label={t('leaderboard.title')}>
      {[...entries, ...near].map((entry, index, rows) => (
        <li
          key={entry.player}
          aria-current={entry.player === own?.player}
          data-after-gap={entry.rank > (rows[index - 1]?.rank ?? 0) + 1}
        >
          <span class="muted">{t('number', { value: entry.rank })}</span>
          <bdi>{entry.name}</bdi>
          <span>
            <Points {...entry} scoreIsTime={board.scoreIsTime} />
          </span>
        </li>
      ))}
    </ol>
  );
}
