import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { findMode, hasFirstTries } from '@hoofbeat/shared/engine/game.ts';
import { optionsOf, splittingBoards } from '@hoofbeat/shared/engine/options.ts';
import { kindOf, type Leaderboard, type PastDays, type PlayerKind } from '@hoofbeat/shared/protocol/api.ts';
import { Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import type { GameClient } from '../games/client.ts';
import { KindTabs } from '../games/kind-tabs.tsx';
import { optionsFrom, rankedModes } from '../games/modes.ts';
import { modeNameOf, titleOf } from '../games/names.ts';
import { gameNames, loadGame } from '../games/registry.ts';
import { loadTexts } from '../i18n/texts.ts';
import { type Listing, loadHasGhost, PAGE_ROWS, pathOf } from '../leaderboard/listing.ts';
import { PastDailies } from '../leaderboard/past-dailies.tsx';
import { PeriodStepper } from '../leaderboard/period-stepper.tsx';
import { isCurrent } from '../leaderboard/periods.ts';
import { Table } from '../leaderboard/table.tsx';
import { get } from '../site/api.ts';
import { actionCount } from '../site/moderation.tsx';
import { offsetFrom, Pager } from '../site/pager.tsx';
import { useLinkTarget } from '../site/reveal.ts';
import { Await, useTitle } from '../site/states.tsx';
import { Tabs } from '../site/tabs.tsx';
import {
  isEmbedded,
  leaderboardPath,
  leaderboardRoute,
  matchPath,
  playPath,
  sitePath,
  withQuery,
} from '../site/urls.ts';
import '../leaderboard/leaderboard.css';
import '../leaderboard/list.css';

const WINDOWS = ['day', 'week', 'all'];
const PLAYERS = ['people', 'programs'];

/** They are the list of a daily whose address names no window. */
function offersFirstTries({ game }: GameClient, name: string): boolean {
  const mode = findMode(game, name);
  return mode !== undefined && hasFirstTries(mode);
}

/** The last game, if none has a board. */
async function loadFirstRanked(index = 0): Promise<GameClient> {
  const client = await loadGame(gameNames[index] as string);
  const isLast = index === gameNames.length - 1;
  return isLast || rankedModes(client.game).length > 0 ? client : loadFirstRanked(index + 1);
}

export default function LeaderboardPage(): VNode {
  const { params, query } = useRoute();

  /** Gives only the game's name, if it has no board. */
  async function load(): Promise<Listing | string> {
    const [client] = await Promise.all([
      params.game ? loadGame(params.game) : loadFirstRanked(),
      ...gameNames.map(loadTexts),
    ]);
    const game = client.game.name;
    const mode = params.mode ?? rankedModes(client.game)[0];
    if (!mode) return game;
    const { window, version, before, day, players } = query;
    const options = optionsFrom(client.game, query, mode);
    const kind = { game, mode, options, day, ...kindOf({ program: players === 'programs' }) };
    const view = { window, version, offset: offsetFrom(query) };
    const tries = !window && offersFirstTries(client, mode) ? 'first' : undefined;
    const daysRoute = withQuery(`leaderboards/${game}/${mode}/days`, {
      ...options,
      version,
      before,
      players,
      tries,
    });
    const [board, past, hasGhost] = await Promise.all([
      get<Leaderboard>(leaderboardRoute(kind, { ...view, tries, limit: PAGE_ROWS })),
      client.game.modes[mode]?.daily && get<PastDays>(daysRoute),
      loadHasGhost(client, mode),
    ]);
    return { client, kind, view, board, past, hasGhost };
  }

  return (
    <Await of={`${useLocation().url} ${useValue(actionCount)}`} load={load}>
      {(listing) => (typeof listing === 'string' ? <NoBoard game={listing} /> : <Standings {...listing} />)}
    </Await>
  );
}

function NoBoard({ game }: { game: string }): VNode {
  useTitle(t('leaderboard.of', { game: titleOf(game) }));
  return (
    <div class="leaderboard">
      <header>
        <h1>{isEmbedded ? titleOf(game) : t('nav.leaderboards')}</h1>
      </header>
      <div class="leaderboard-choices">
        <GameTabs game={game} />
      </div>
      <div class="notice card">
        <h2>{t('leaderboard.none')}</h2>
      </div>
    </div>
  );
}

function GameTabs({ game, program }: PlayerKind & { game: string }): VNode | null {
  return isEmbedded ? null : (
    <Tabs
      label={t('nav.games')}
      values={gameNames}
      current={game}
      nameOf={titleOf}
      pathOf={(game) => sitePath(withQuery(`leaderboards/${game}`, { players: program && 'programs' }))}
    />
  );
}

function Standings(listing: Listing): VNode {
  const { kind, view, board } = listing;
  useTitle(t('leaderboard.of', { game: titleOf(kind.game) }), modeNameOf(kind));
  useLinkTarget(board);
  return (
    <div class="leaderboard">
      <header>
        <h1>{isEmbedded ? titleOf(kind.game) : t('nav.leaderboards')}</h1>
        <a class="button primary" href={board.ranking === 'rating' ? matchPath(kind) : playPath(kind)}>
          {t('play')}
        </a>
      </header>
      <Choices {...listing} />
      <section id="list" aria-label={t('leaderboard.title')}>
        {board.window !== 'all' && <PeriodStepper listing={listing} window={board.window} />}
        {board.total === 0 ? (
          <div class="notice card">
            <Trophy size={48} aria-hidden />
            <h2>{t('leaderboard.empty')}</h2>
            {!kind.day && !kind.program && <p>{t(`leaderboard.beFirst.${board.ranking}`)}</p>}
          </div>
        ) : (
          <>
            <Table {...listing} />
            <Pager
              offset={view.offset}
              pageRows={PAGE_ROWS}
              total={board.total}
              pathOf={(offset) => pathOf(listing, { offset }, 'list')}
            />
          </>
        )}
      </section>
      {board.tries && <p class="muted">{t('leaderboard.aboutFirstTries')}</p>}
      {kind.program && <p class="muted">{t('program.board')}</p>}
      {board.entries.some(({ provisional }) => provisional) && <p class="muted">{t('rating.explained')}</p>}
      <PastDailies {...listing} />
    </div>
  );
}

function Choices(listing: Listing): VNode {
  const { client, kind, board } = listing;
  const { game } = client;
  const isDaily = offersFirstTries(client, kind.mode);
  // Older rules may not have had the mode's own options.
  const options = board.version === game.rules.version ? optionsOf(game, kind.mode) : game.options;
  return (
    <div class="leaderboard-choices">
      <GameTabs {...kind} />
      <KindTabs
        game={game}
        modes={rankedModes(game)}
        options={splittingBoards(game, kind.mode, options)}
        current={kind}
        pathOf={leaderboardPath}
      />
      <Tabs
        label={t('leaderboard.window')}
        values={isDaily ? ['first', ...WINDOWS] : WINDOWS}
        current={board.tries ?? board.window}
        nameOf={(window) =>
          t(`leaderboard.windows.${isDaily && window === 'day' ? 'bests' : window}`, {
            context:
              kind.day && !isCurrent(window === 'first' ? 'day' : window, kind.day) ? 'past' : undefined,
          })
        }
        pathOf={(window) => pathOf(listing, { window: window === 'first' ? undefined : window })}
      />
      <Tabs
        label={t('program.players')}
        values={PLAYERS}
        current={kind.program ? 'programs' : 'people'}
        nameOf={(players) => t(`program.${players}`)}
        pathOf={(players) => pathOf(listing, { players: players === 'programs' ? players : undefined })}
      />
      {board.versions.length > 1 && (
        <Tabs
          label={t('leaderboard.rules')}
          values={board.versions.map(String)}
          current={String(board.version)}
          nameOf={(version) => t('leaderboard.version', { version })}
          pathOf={(version) => pathOf(listing, { version })}
        />
      )}
    </div>
  );
}
