import { verdictOf } from '@hoofbeat/kit/board/seats.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Profile, RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { CirclePlay } from 'lucide-preact';
import type { VNode } from 'preact';
import { kindNameOf, levelNameOf } from '../games/names.ts';
import { formatLength } from '../replay/time.ts';
import { isolate } from '../site/isolate.ts';
import { ModeratorPick } from '../site/moderation.tsx';
import { Pager } from '../site/pager.tsx';
import { withKind } from '../site/program-badge.tsx';
import { Rows } from '../site/rows.tsx';
import { playerPath, replayPath, withQuery } from '../site/urls.ts';

export const PAGE_RUNS = 20;

export function Runs({ profile, offset }: { profile: Profile; offset: number }): VNode {
  const { id, runs, totalRuns } = profile;
  return (
    <section id="runs" aria-label={t('player:runs')}>
      <h2>{t('player:runs')}</h2>
      {totalRuns === 0 ? (
        <p class="card muted">{t('player:noRuns')}</p>
      ) : (
        <Rows
          columns={[[t('player:game')], [t('leaderboard.score'), 'figure'], [t('replay.title'), 'links']]}
        >
          {runs.map((run) => (
            <Row key={run.id} run={run} seat={run.seats.findIndex(({ player }) => player?.id === id)} />
          ))}
        </Rows>
      )}
      <Pager
        offset={offset}
        pageRows={PAGE_RUNS}
        total={totalRuns}
        pathOf={(to) => `${withQuery(playerPath(id), { offset: to })}#runs`}
      />
    </section>
  );
}

function Row({ run, seat }: { run: RunSummary; seat: number }): VNode {
  const { rating, player } = run.seats[seat] ?? {};
  return (
    <tr>
      <th scope="row">
        {kindNameOf(run)}
        <small class="player-run">
          {t('date', { date: new Date(run.endedAt) })} · {storyOf(run, seat)}
          {rating && <b> {t('player:ratingChange', { change: rating.after - rating.before })}</b>}
        </small>
      </th>
      <td class="rows-figure">{formatScore(run, run.scores[seat])}</td>
      <td class="rows-links">
        <a href={replayPath(run.id)} aria-label={t('result.replay')} title={t('result.replay')}>
          <CirclePlay size={24} aria-hidden />
        </a>
        {player && run.countsAs === 'scored' && (
          <ModeratorPick player={player.id} name={player.name} run={run.id} />
        )}
      </td>
    </tr>
  );
}

function storyOf(run: RunSummary, seat: number): string {
  const { game, seats, places, durationMs, countsAs } = run;
  if (countsAs === 'called-off') return t('player:calledOff');
  if (seats.length === 1) {
    return t(countsAs === 'scored' ? 'player:lasted' : 'player:unranked', {
      time: formatLength(run, durationMs),
    });
  }
  const names = seats
    .filter((_other, index) => index !== seat)
    .map(({ player, bot }) =>
      bot ? t('player:bot', { level: levelNameOf(game, bot) }) : withKind(player?.name ?? t('guest'), player),
    )
    .map(isolate);
  return t(`player:against.${verdictOf(places, seat)}`, { names });
}
