import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';
import { scoreNameOf } from '../games/names.ts';
import { PlayerLink, Points } from '../player/labels.tsx';
import { Rows } from '../site/rows.tsx';
import { type Listing, pathOf } from './listing.ts';
import { nameOfDay } from './periods.ts';
import { RunLinks } from './table.tsx';

export function PastDailies(listing: Listing): VNode | null {
  const { past, kind, board } = listing;
  if (!past?.days.length) return null;
  return (
    <section id="past" class="leaderboard-past" aria-labelledby="past-dailies">
      <h2 id="past-dailies">{t('leaderboard.past')}</h2>
      <Rows
        columns={[
          [t('leaderboard.date')],
          [t('leaderboard.winner')],
          [t('leaderboard.field'), 'extra'],
          [scoreNameOf(kind.game, board), 'figure'],
          [t('replay.title'), 'links'],
        ]}
      >
        {past.days.map(({ day, total, winner }) => (
          <tr key={day} aria-current={day === kind.day}>
            <td>
              <a href={pathOf(listing, { day, window: board.tries ? undefined : 'day' }, 'list')}>
                {nameOfDay(day)}
              </a>
            </td>
            <th scope="row">
              <PlayerLink {...winner} id={winner.player} />
            </th>
            <td class="rows-extra muted">{t('leaderboard.players', { count: total })}</td>
            <td class="rows-figure">
              <Points {...winner} scoreIsTime={board.scoreIsTime} />
            </td>
            <td class="rows-links">
              <RunLinks listing={listing} entry={winner} day={day} />
            </td>
          </tr>
        ))}
      </Rows>
      {past.hasMore && (
        <a class="button" href={pathOf(listing, { before: past.days.at(-1)?.day }, 'past')}>
          {t('leaderboard.earlier')}
        </a>
      )}
    </section>
  );
}
