import type { LeaderboardEntry } from '@hoofbeat/shared/protocol/api.ts';
import { CirclePlay, Flag, Lock } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../i18n/texts.ts';
import { PlayerLink, Points } from '../player/labels.tsx';
import { Rows } from '../site/rows.tsx';
import { replayPath } from '../site/urls.ts';
import { canRace, isToday, type Listing, PAGE_ROWS, pathOf } from './listing.ts';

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
        <a href={pathOf(listing, { offset: own.rank - 1 - ((own.rank - 1) % PAGE_ROWS) })}>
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
        [t(`leaderboard.${ranking}`), 'figure'],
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
  const { rank, player, name, tag, badges, endedAt } = entry;
  const isOwn = player === listing.board.own?.player;
  return (
    <tr aria-current={isOwn}>
      <td class="leaderboard-rank" data-rank={rank}>
        <span>{t('number', { value: rank })}</span>
      </td>
      <th scope="row">
        <PlayerLink id={player} name={name} tag={tag} /> {isOwn && <mark>{t('seat.you')}</mark>}
        {Badges && badges.length > 0 && (
          <div>
            <Badges badges={badges} />
          </div>
        )}
      </th>
      <td class="rows-extra muted">{t('date', { date: new Date(endedAt) })}</td>
      <td class="rows-figure leaderboard-score">
        <Points {...entry} />
      </td>
      <td class="rows-links">
        {isHiddenToday(listing, entry) && !isOwn ? (
          <span
            class="muted"
            role="img"
            aria-label={t('problems.hidden-today')}
            title={t('problems.hidden-today')}
          >
            <Lock size={20} aria-hidden />
          </span>
        ) : (
          <RunLinks listing={listing} entry={entry} />
        )}
      </td>
    </tr>
  );
}

const isHiddenToday = ({ client, kind }: Listing, { endedAt }: LeaderboardEntry): boolean =>
  client.game.modes[kind.mode]?.hiddenForTheDay === true && isToday(endedAt);

export function RunLinks({ listing, entry }: { listing: Listing; entry: LeaderboardEntry }): VNode {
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
