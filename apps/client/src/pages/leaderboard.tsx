import type { Leaderboard, LeaderboardEntry } from '@hoofbeat/shared/protocol/api.ts';
import { CirclePlay, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import type { GameClient } from '../games/client.ts';
import { KindTabs, modeNameOf, optionsFrom, scoredModes, titleOf } from '../games/kind-tabs.tsx';
import { gameNames, loadGame } from '../games/registry.ts';
import { loadTexts, t } from '../i18n/texts.ts';
import { get } from '../site/api.ts';
import { Await, useTitle } from '../site/states.tsx';
import { Tabs } from '../site/tabs.tsx';
import {
  leaderboardPath,
  leaderboardRoute,
  playPath,
  type RunKind,
  replayPath,
  sitePath,
} from '../site/urls.ts';
import './leaderboard.css';

const PAGE_ROWS = 50;

interface Listing {
  client: GameClient;
  kind: RunKind;
  offset: number;
  board: Leaderboard;
}

export default function LeaderboardPage(): VNode {
  const { params, query } = useRoute();

  async function load(): Promise<Listing> {
    const game = params.game ?? (gameNames[0] as string);
    const [client] = await Promise.all([loadGame(game), ...gameNames.map(loadTexts)]);
    const mode = params.mode ?? (scoredModes(client.game)[0] as string);
    const kind = { game, mode, options: optionsFrom(client.game, query), day: query.day };
    const offset = Number(query.offset ?? 0);
    return { client, kind, offset, board: await get(leaderboardRoute(kind, { limit: PAGE_ROWS, offset })) };
  }

  return (
    <Await of={useLocation().url} load={load}>
      {(listing) => <Standings {...listing} />}
    </Await>
  );
}

function Standings(listing: Listing): VNode {
  const { client, kind, offset, board } = listing;
  useTitle(t('leaderboard.of', { game: titleOf(kind.game) }), modeNameOf(kind));
  const pageLink = (to: number, label: string): VNode => (
    <a class="button" href={leaderboardPath(kind, { offset: to })}>
      {label}
    </a>
  );
  return (
    <div class="leaderboard">
      <header>
        <h1>{t('nav.leaderboards')}</h1>
        <a class="button primary" href={playPath(kind)}>
          {t('play')}
        </a>
      </header>
      <div class="leaderboard-choices">
        <Tabs
          label={t('nav.games')}
          values={gameNames}
          current={kind.game}
          nameOf={titleOf}
          pathOf={(game) => sitePath(`leaderboards/${game}`)}
        />
        <KindTabs
          game={client.game}
          modes={scoredModes(client.game)}
          current={kind}
          pathOf={leaderboardPath}
        />
      </div>
      {board.entries.length === 0 ? (
        <div class="notice card">
          <Trophy size={48} aria-hidden />
          <h2>{t('leaderboard.empty')}</h2>
          <p>{t('leaderboard.beFirst')}</p>
        </div>
      ) : (
        <Table {...listing} />
      )}
      <footer>
        {offset > 0 && pageLink(Math.max(0, offset - PAGE_ROWS), t('leaderboard.higher'))}
        {board.total > 0 && <p class="muted">{t('leaderboard.players', { count: board.total })}</p>}
        {offset + PAGE_ROWS < board.total && pageLink(offset + PAGE_ROWS, t('leaderboard.lower'))}
      </footer>
    </div>
  );
}

function Table({ client: { Badges }, board: { entries, own } }: Listing): VNode {
  const row = ({ rank, name, tag, score, run, badges, endedAt }: LeaderboardEntry): VNode => (
    <tr key={run} aria-current={run === own?.run}>
      <td class="leaderboard-rank" data-rank={rank}>
        <span>{t('number', { value: rank })}</span>
      </td>
      <th scope="row">
        <bdi>{name}</bdi> <small>#{tag}</small> {run === own?.run && <mark>{t('seat.you')}</mark>}
        {Badges && badges.length > 0 && <Badges badges={badges} />}
      </th>
      <td class="leaderboard-date muted">{t('date', { date: new Date(endedAt) })}</td>
      <td class="leaderboard-score">{t('number', { value: score })}</td>
      <td>
        <a href={replayPath(run)} aria-label={t('leaderboard.watch', { name })}>
          <CirclePlay size={24} aria-hidden />
        </a>
      </td>
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t('leaderboard.rank')}</th>
          <th scope="col">{t('leaderboard.player')}</th>
          <th scope="col" class="leaderboard-date">
            {t('leaderboard.date')}
          </th>
          <th scope="col" class="leaderboard-score">
            {t('leaderboard.score')}
          </th>
          <th scope="col">{t('replay.title')}</th>
        </tr>
      </thead>
      <tbody>{entries.map(row)}</tbody>
      {own && !entries.some(({ run }) => run === own.run) && <tfoot>{row(own)}</tfoot>}
    </table>
  );
}
