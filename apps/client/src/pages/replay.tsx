import { findMismatch, type Replay } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { Fragment, type VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { Board } from '../board/board.tsx';
import { useFeed } from '../board/screen.tsx';
import { seatName } from '../board/seats.ts';
import type { GameClient } from '../games/client.ts';
import { instantModes, modeNameOf, scoredModes, titleOf } from '../games/kind-tabs.tsx';
import { loadGame } from '../games/registry.ts';
import { t } from '../i18n/texts.ts';
import { createPlayback, type Playback } from '../replay/playback.ts';
import { formatDuration, Transport } from '../replay/transport.tsx';
import { fetchApi, get } from '../site/api.ts';
import { fetchPlayer } from '../site/player.ts';
import { Problem } from '../site/problem.ts';
import { Await, useTitle } from '../site/states.tsx';
import { leaderboardPath, playPath } from '../site/urls.ts';

interface Watched {
  client: GameClient;
  run: RunSummary;
  playback: Playback;
}

export default function ReplayPage(): VNode {
  const { id = '' } = useRoute().params;
  return (
    <Await of={id} load={() => loadReplay(id)}>
      {(watched) => <ReplayBoard key={watched.playback.header.id} {...watched} />}
    </Await>
  );
}

async function loadReplay(id: string): Promise<Watched> {
  const route = `runs/${encodeURIComponent(id)}`;
  const [run, player] = await Promise.all([get<RunSummary>(route), fetchPlayer()]);
  const [client, replay] = await Promise.all([loadGame(run.game), fetchReplay(`${route}/replay`)]);
  const { rules } = client.game;
  if (replay.header.version !== rules.version) throw new Problem('other-rules');
  if (findMismatch(rules, replay)) throw new Problem('replay-differs');
  const playback = createPlayback(rules, replay);
  const ownSeat = player ? run.seats.findIndex((seat) => seat.player?.id === player.id) : -1;
  playback.seat = ownSeat < 0 ? null : ownSeat;
  playback.names = run.seats.map((seat) => seat.player?.name ?? (seat.bot && t('seat.bot')));
  return { client, run, playback };
}

async function fetchReplay(route: string): Promise<Replay> {
  return readReplay(new Uint8Array(await (await fetchApi(route)).arrayBuffer()));
}

function ReplayBoard({ client, run, playback }: Watched): VNode {
  const feed = useFeed(playback);
  useTitle(t('replay.title'), titleOf(run.game));
  const aside = (
    <div class="replay-about">
      <h1>{titleOf(run.game)}</h1>
      <p class="muted">{t('replay.about', { mode: modeNameOf(run), date: new Date(run.endedAt) })}</p>
      <dl class="card">
        {run.scores.map((score, seat) => (
          <Fragment key={seat}>
            <dt>
              <bdi>{playback.names?.[seat] ?? seatName(playback, seat)}</bdi>
            </dt>
            <dd>{t('number', { value: score })}</dd>
          </Fragment>
        ))}
        <dt>{t('replay.duration')}</dt>
        <dd>{formatDuration(run.durationMs)}</dd>
        <dt>{t('replay.ending')}</dt>
        <dd>{t(`${run.game}:endings.${run.ending}`)}</dd>
      </dl>
      <div class="actions">
        {instantModes(client.game).includes(run.mode) && (
          <a class="button primary" href={playPath(run)}>
            {t('play')}
          </a>
        )}
        {scoredModes(client.game).includes(run.mode) && (
          <a class="button" href={leaderboardPath(run)}>
            {t('leaderboard.title')}
          </a>
        )}
      </div>
      <p class="muted with-keys">{t('replay.keys')}</p>
    </div>
  );
  return (
    <Board client={client} feed={feed} aside={aside} footer={<Transport playback={playback} feed={feed} />} />
  );
}
