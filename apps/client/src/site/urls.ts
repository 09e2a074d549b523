import type { PlayerKind } from '@hoofbeat/shared/protocol/api.ts';

/** The path of a page or an API route, under whatever sub-path the site is hosted at. */
export const sitePath = (relative = ''): string => new URL(document.baseURI).pathname + relative;

/** Whether this is a page under `/embed/`, made for another site's frame. */
export const isEmbedded = 'embed' in document.documentElement.dataset;

/** The path of a page that a frame can show too. From a frame, a link to a plain `sitePath` opens a new tab. */
export const pagePath = (relative = ''): string => sitePath(isEmbedded ? `embed/${relative}` : relative);

/** Which leaderboard a run belongs on, and what another run of its kind is opened with. */
export interface RunKind extends PlayerKind {
  game: string;
  mode: string;
  options?: Record<string, string>;
  day?: string | null;
}

export function withQuery(path: string, query: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

/** The same for the page and for the API route. */
export const leaderboardRoute = ({ game, mode, options, day, program }: RunKind, paging = {}): string =>
  withQuery(`leaderboards/${game}/${mode}`, { ...options, day, players: program && 'programs', ...paging });

export const leaderboardPath = (kind: RunKind, paging = {}): string =>
  pagePath(leaderboardRoute(kind, paging));

export const playPath = ({ game, mode, options }: RunKind, level?: string | null): string =>
  pagePath(withQuery(`play/${game}/${mode}`, { ...options, level }));

export const chooserPath = ({ game, mode, options }: RunKind): string =>
  pagePath(withQuery(`play/${game}/${mode}`, { ...options, choose: 1 }));

export const matchPath = ({
  game,
  mode,
  options,
  withPrograms,
}: RunKind & { withPrograms?: boolean }): string =>
  pagePath(
    withQuery(`play/${game}/${mode}`, { ...options, match: 'quick', programs: withPrograms ? 1 : null }),
  );

export const roomPath = (id: string): string => pagePath(`rooms/${id}`);
export const challengePath = (id: string): string => sitePath(`challenges/${id}`);
export const replayPath = (id: string): string => pagePath(`replays/${id}`);
/** With no id, the visitor's own page. */
export const playerPath = (id?: string): string => sitePath(id ? `players/${id}` : 'players');
