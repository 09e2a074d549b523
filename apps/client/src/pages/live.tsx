import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Live, LiveRun, QuickLobby } from '@hoofbeat/shared/protocol/together.ts';
import { Eye, Play, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Preview } from '../board/preview.tsx';
import type { GameClient } from '../games/client.ts';
import { choiceNamesOf, modeNameOf, titleOf } from '../games/names.ts';
import { gameNames, loadGame } from '../games/registry.ts';
import { Room } from '../play/room.ts';
import { occupantName } from '../play/roster.tsx';
import { formatLength } from '../replay/time.ts';
import { get } from '../site/api.ts';
import { ProgramBadge } from '../site/program-badge.tsx';
import { useRepeat } from '../site/repeat.ts';
import { Await, useTitle } from '../site/states.tsx';
import { matchPath, playPath, type RunKind, roomPath } from '../site/urls.ts';
import './live.css';

const REFRESH_MS = 3000;

const fetchLive = (): Promise<Live> => get<Live>('live');

export default function LivePage(): VNode {
  useTitle(t('live.title'));
  return (
    <Await
      of="live"
      load={() => Promise.all([fetchLive(), Promise.all(gameNames.map((name) => loadGame(name)))])}
    >
      {([first, clients]) => <Games first={first} clients={clients} />}
    </Await>
  );
}

function Games({ first, clients }: { first: Live; clients: GameClient[] }): VNode {
  const [{ runs, lobbies }, setLive] = useState(first);
  useRepeat(REFRESH_MS, async () => {
    if (!document.hidden) setLive(await fetchLive());
  });
  return (
    <div class="live">
      <header>
        <h1>{t('live.title')}</h1>
        <p class="muted">{t('live.text')}</p>
      </header>
      {clients.map((client) => {
        const isOwn = ({ game }: RunKind): boolean => game === client.game.name;
        return (
          <Column
            key={client.game.name}
            client={client}
            runs={runs.filter(isOwn)}
            lobbies={lobbies.filter((lobby) => isOwn(lobby) && !lobby.hasProgram)}
          />
        );
      })}
    </div>
  );
}

function Column({ client, runs, lobbies }: Live & { client: GameClient }): VNode {
  const { name: game, modes } = client.game;
  // The board stays with its run for as long as that is listed.
  const shown = useRef<LiveRun>(undefined);
  shown.current =
    runs.find(({ id }) => id === shown.current?.id) ??
    runs.find(({ version }) => version === client.game.rules.version);
  const featured = shown.current;
  return (
    <section aria-label={titleOf(game)} data-game={game}>
      <h2>{titleOf(game)}</h2>
      {featured && (
        <a
          class="live-board"
          href={roomPath(featured.id)}
          aria-label={t('live.watch', { game: titleOf(game) })}
        >
          <Preview
            client={client}
            of={featured.id}
            load={(signal) => new Room(featured.id, client.game, signal, { onlyWatches: true }).join()}
          />
        </a>
      )}
      {lobbies.map((lobby, index) => (
        <Waiting key={index} lobby={lobby} />
      ))}
      {runs.length === 0 && (
        <div class="live-empty">
          <p class="muted">{t('live.empty')}</p>
          <a class="button" href={playPath({ game, mode: Object.keys(modes)[0] ?? '' })}>
            <Play size={18} fill="currentColor" aria-hidden />
            {t('play')}
          </a>
        </div>
      )}
      {[...(featured ? [featured] : []), ...runs.filter((run) => run !== featured)].map((run) => (
        <Row key={run.id} run={run} />
      ))}
    </section>
  );
}

const kindName = (kind: RunKind): string => [modeNameOf(kind), ...choiceNamesOf(kind)].join(' · ');

function Waiting({ lobby }: { lobby: QuickLobby }): VNode {
  return (
    <div class="live-waiting">
      <p>
        <b>{kindName(lobby)}</b>
        <span class="muted">{t('live.waiting', { count: lobby.waiting })}</span>
      </p>
      <a class="button primary" href={matchPath(lobby)}>
        <Swords size={18} aria-hidden />
        {t('live.join')}
      </a>
    </div>
  );
}

function Row({ run }: { run: LiveRun }): VNode {
  return (
    <a class="live-run" href={roomPath(run.id)}>
      <p class="muted">
        <span>{kindName(run)}</span>
        {run.spectators > 0 && (
          <span role="img" aria-label={t('live.spectators', { count: run.spectators })}>
            <Eye size={15} />
            {t('number', { value: run.spectators })}
          </span>
        )}
        <span>{formatLength(run, run.timeMs)}</span>
      </p>
      {run.seats.map((occupant, seat) => (
        <p key={seat}>
          <bdi>
            {run.seats.length === 1
              ? (occupant.name ?? t('live.guest'))
              : occupantName(run.game, { name: occupant.name, bot: occupant.bot }, seat)}
          </bdi>
          <ProgramBadge of={occupant} />
          <b>{formatScore(run, occupant.score)}</b>
        </p>
      ))}
    </a>
  );
}
