import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Answer, Challenge } from '@hoofbeat/shared/protocol/challenges.ts';
import { CirclePlay, Crown } from 'lucide-preact';
import type { VNode } from 'preact';
import { scoreNameOf } from '../games/names.ts';
import { PlayerLink } from '../player/labels.tsx';
import { Rows } from '../site/rows.tsx';
import { replayPath } from '../site/urls.ts';

/** Everyone's run with the maker's among them, the best first. The replays are offered to those who have played. */
export function Answers({ challenge }: { challenge: Challenge }): VNode {
  const { player, run, score, answers, you } = challenge;
  const made: Answer = { player, run, score, verdict: 'drawn' };
  const ahead = answers.filter(({ verdict }) => verdict === 'won').length;
  const rows = answers.toSpliced(ahead, 0, made);
  const mayWatch = you?.role === 'maker' || you?.role === 'answered';
  return (
    <Rows
      columns={[
        [t('leaderboard.player')],
        [scoreNameOf(challenge.game, challenge), 'figure'],
        [t('replay.title'), 'links'],
      ]}
    >
      {rows.map((row) => {
        const isOwn = row.player.id === you?.id;
        const watch = t('leaderboard.watch', { name: row.player.name ?? t('guest') });
        return (
          <tr key={row.run} aria-current={isOwn}>
            <th scope="row">
              {row.score === rows[0]?.score && (
                <Crown size={18} role="img" aria-label={t('leaderboard.winner')} />
              )}
              <PlayerLink {...row.player} /> {isOwn && <mark>{t('seat.you')}</mark>}
            </th>
            <td class="rows-figure">{formatScore(challenge, row.score)}</td>
            <td class="rows-links">
              {mayWatch && (
                <a href={replayPath(row.run)} aria-label={watch} title={watch}>
                  <CirclePlay size={24} aria-hidden />
                </a>
              )}
            </td>
          </tr>
        );
      })}
    </Rows>
  );
}
