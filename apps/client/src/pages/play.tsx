import { findMode, isSolo } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import { useLocation, useRoute } from 'preact-iso';
import { optionsFrom } from '../games/modes.ts';
import { loadGame } from '../games/registry.ts';
import { ensureLatestRelease } from '../offline/release.ts';
import { rememberOpening } from '../play/early-opening.ts';
import { findMatch, openRoom } from '../play/open-room.ts';
import { fallBackToPractice } from '../practice/fall-back.tsx';
import { needsChooser } from '../progress/needs-chooser.ts';
import { fetchPlayer } from '../site/player.ts';
import { fetchProgress } from '../site/progress.ts';
import { Await, Loading } from '../site/states.tsx';
import { pagePath, roomPath, withQuery } from '../site/urls.ts';

/** Opens a room, or finds a quick match, and goes to it. First it lets a player choose among the mode's options. */
export default function PlayPage(): VNode {
  const { url, route } = useLocation();
  const { params, query } = useRoute();
  const { game = '', mode = '' } = params;

  async function enter(signal: AbortSignal): Promise<(() => VNode) | undefined> {
    // Only a mode with options waits for this.
    const player = fetchPlayer().catch(() => null);
    const releaseCheck = ensureLatestRelease();
    const [client] = await Promise.all([loadGame(game), import('./room.tsx')]);
    const kind = { game, mode, options: optionsFrom(client.game, query, mode) };
    const { options, daily } = findMode(client.game, mode) ?? {};
    // A newcomer plays at once, unless the address asks for more than the defaults.
    if (options && ((await player) || query.choose || Object.keys(options).some((option) => query[option]))) {
      const progress = await fetchProgress(game);
      if (query.choose || needsChooser(options, kind.options, client.game.goals ?? {}, progress)) {
        const { loadChooser } = await import('../progress/chooser.tsx');
        const onStart = (choices: Record<string, string>): void =>
          route(pagePath(withQuery(`play/${game}/${mode}`, { ...query, ...choices, choose: null })), true);
        return loadChooser({ game: client.game, kind, options, progress, onStart });
      }
    }
    const request = { ...kind, level: query.level };
    // A reload for a new release would leave a try or a seat behind. Any other room costs nothing.
    if (daily || !isSolo(client.game, mode)) await releaseCheck;
    else if (!options && !signal.aborted) rememberOpening(request);
    const opening =
      query.match === 'quick'
        ? findMatch({ ...kind, withPrograms: query.programs === '1' })
        : openRoom(request);
    client.surface.prepare?.();
    // The room's page reports a failure.
    if (!isSolo(client.game, mode)) import('../lobby/lobby.tsx').catch(() => {});
    const [id] = await Promise.all([opening, releaseCheck]);
    if (!signal.aborted) route(roomPath(id), true);
    return undefined;
  }

  const enterOrPractise = (signal: AbortSignal): ReturnType<typeof enter> =>
    enter(signal).catch((error: Error) =>
      fallBackToPractice(
        error,
        { game, mode, options: query },
        (path) => signal.aborted || route(path, true),
      ),
    );

  return (
    <Await of={url} load={enterOrPractise}>
      {(chooser) => chooser?.() ?? <Loading />}
    </Await>
  );
}
