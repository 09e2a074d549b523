import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { LeaderboardEntry } from '@hoofbeat/shared/protocol/api.ts';
import { CirclePlay, Flag, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { scoreNameOf } from '../games/names.ts';
import { PlayerLink, Points } from '../player/labels.tsx';
import { ModeratorPick } from '../site/moderation.tsx';
import { Rows } from '../site/rows.tsx';
import { replayPath } from '../site/urls.ts';
import { canRace, type Listing, PAGE_ROWS, pathOf } from './listing.ts';
import { isDailyOpen, nameOfDay } from './periods.ts';

export function Table(listing: Listing): VNode {
  const { entries, own, around, ranking } = listing.board;
  const rowOf = (entry: LeaderboardEntry): VNode => (
    <Row key={entry.player} listing={listing} entry={entry} />
  );
  const firstRank = listing.view.offset + 1;
  const above = around.filter(({ rank }) => rank < firstRank);
  const below = around.filter(({ rank }) => rank >= firstRank + entries.length);
  const gap = own && !entries.some(({ player }) => player === own.player) && (
    <tr class="rows-gap">
      <td colSpan={5}>
        <a href={pathOf(listing, { offset: own.rank - 1 - ((own.rank - 1) % PAGE_ROWS) }, 'you')}>
          {t('leaderboard.toOwnPage')}
        </a>
      </td>
    </tr>
  );
  return (
    <Rows
      columns={[
        [t('leaderboard.rank')],
        [t('leaderboard.player')],
        [t('leaderboard.date'), 'extra'],
        [
          ranking === 'rating' ? t('leaderboard.rating') : scoreNameOf(listing.kind.game, listing.board),
          'figure',
        ],
        [t('replay.title'), 'links'],
      ]}
    >
      {above.map(rowOf)}
      {above.length > 0 && gap}
      {entries.map(rowOf)}
      {below.length > 0 && gap}
      {below.map(rowOf)}
    </Rows>
  );
}

function Row({ listing, entry }: { listing: Listing; entry: LeaderboardEntry }): VNode {
  const { Badges } = listing.client;
  const { rank, player, name, tag, program, badges, endedAt } = entry;
  const isOwn = player === listing.board.own?.player;
  // A daily that ended after midnight belongs to the day that it began on.
  const day = listing.board.window === 'day' ? listing.board.day : endedAt.slice(0, 10);
  return (
    <tr id={isOwn ? 'you' : undefined} aria-current={isOwn}>
      <td class="leaderboard-rank" data-rank={rank}>
        <span>{t('number', { value: rank })}</span>
      </td>
      <th scope="row">
        <PlayerLink id={player} name={name} tag={tag} program={program} />{' '}
        {isOwn && <mark>{t('seat.you')}</mark>}
        {Badges && badges.length > 0 && (
          <div>
            <Badges badges={badges} />
          </div>
        )}
      </th>
      <td class="rows-extra muted">{nameOfDay(day)}</td>
      <td class="rows-figure leaderboard-score">
        <Points {...entry} scoreIsTime={listing.board.scoreIsTime} />
      </td>
      <td class="rows-links">
        <RunLinks listing={listing} entry={entry} day={day} />
        <ModeratorPick
          player={player}
          name={name || null}
          run={listing.board.ranking === 'score' ? entry.run : undefined}
        />
      </td>
    </tr>
  );
}

export function RunLinks(props: { listing: Listing; entry: LeaderboardEntry; day: string }): VNode {
  const { listing, entry, day } = props;
  const isHidden = listing.client.game.modes[listing.kind.mode]?.hiddenForTheDay && isDailyOpen(day);
  if (isHidden && entry.player !== listing.board.own?.player) {
    const why = t('problems.hidden-today');
    return (
      <span class="muted" role="img" aria-label={why} title={why}>
        <Lock size={20} aria-hidden />
      </span>
    );
  }
  const name = entry.name || t('guest');
  const [race, watch] = [t('leaderboard.race', { name }), t('leaderboard.watch', { name })];
  return (
    <>
      {canRace(listing) && (
        <a href={`${replayPath(entry.run)}/race`} aria-label={race} title={race}>
          <Flag size={21} aria-hidden />
        </a>
      )}
      <a href={replayPath(entry.run)} aria-label={watch} title={watch}>
        <CirclePlay size={24} aria-hidden />
      </a>
    </>
  );
}
