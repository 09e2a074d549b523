import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Profile } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import { kindNameOf, levelNameOf } from '../games/names.ts';
import { Rows } from '../site/rows.tsx';
import { leaderboardPath, replayPath } from '../site/urls.ts';
import { Points } from './labels.tsx';
import { ProgressGraph } from './progress-graph.tsx';

export function Standings({ of, profile }: { of: 'bests' | 'ratings'; profile: Profile }): VNode | null {
  const { [of]: standings, program } = profile;
  if (standings.length === 0) return null;
  return (
    <section class="player-standings" data-of={of} aria-label={t(`player:${of}`)}>
      <h2>{t(`player:${of}`)}</h2>
      {standings.map((standing) => {
        const { game, version, run, rank, total, isListed, progress } = standing;
        const isOlder = standings.some((other) => other.game === game && other.version > version);
        return (
          <article key={run} class="card">
            <h3>
              {kindNameOf(standing)} {isOlder && <small>{t('leaderboard.version', { version })}</small>}
            </h3>
            <a class="player-figure" href={replayPath(run)} title={t('result.replay')}>
              <Points {...standing} />
            </a>
            <a href={leaderboardPath({ ...standing, program }, { window: 'all', version })}>
              {t(isListed ? 'player:rank' : 'player:unlisted', { rank, total })}
            </a>
            {progress.length > 1 && <ProgressGraph points={progress} measure={standing} />}
          </article>
        );
      })}
    </section>
  );
}

const TALLIES = ['won', 'drawn', 'lost'] as const;

export function BotRecords({ botRecords }: Profile): VNode | null {
  if (botRecords.length === 0) return null;
  return (
    <section aria-label={t('player:bots')}>
      <h2>{t('player:bots')}</h2>
      <Rows
        columns={[
          [t('player:game')],
          [t('player:won'), 'figure'],
          [t('player:drawn'), 'figure'],
          [t('player:lost'), 'figure'],
        ]}
      >
        {botRecords.map((record) => (
          <tr key={`${record.game} ${record.mode} ${record.level}`}>
            <th scope="row">
              {kindNameOf(record)}
              <small class="player-run">
                {t('seat.botOfLevel', { level: levelNameOf(record.game, record.level) })}
              </small>
            </th>
            {TALLIES.map((tally) => (
              <td key={tally} class="rows-figure">
                {t('number', { value: record[tally] })}
              </td>
            ))}
          </tr>
        ))}
      </Rows>
    </section>
  );
}
