import { t } from '@hoofbeat/kit/texts/texts.ts';
import { isSolo } from '@hoofbeat/shared/engine/game.ts';
import type { VNode } from 'preact';
import { loadGame } from '../games/registry.ts';
import { codeOf } from '../site/problem.ts';
import { Failure } from '../site/states.tsx';
import { isEmbedded, type RunKind, sitePath, withQuery } from '../site/urls.ts';
import { canPractise } from './modes.ts';

/**
 * What a page does when it could not open a room. With no network, a lone run becomes practice at once.
 * If only the server is silent, or the run was to be of another kind, practice is offered.
 */
export async function fallBackToPractice(
  error: Error,
  asked: RunKind,
  go: (path: string) => void,
): Promise<(() => VNode) | undefined> {
  if (codeOf(error) !== 'unreachable' || isEmbedded) throw error;
  const { game } = await loadGame(asked.game);
  const mode = [asked.mode, ...Object.keys(game.modes)].find((each) => canPractise(game, each));
  if (!mode) throw error;
  const path = sitePath(withQuery(`practice/${game.name}/${mode}`, { ...asked.options }));
  if (!navigator.onLine && mode === asked.mode && isSolo(game, mode)) return void go(path);
  return () => (
    <Failure error={error}>
      <a class="button" href={path}>
        {t('offline.practise')}
      </a>
    </Failure>
  );
}
