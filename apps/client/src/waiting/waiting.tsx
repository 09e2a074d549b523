import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { QuickLobby } from '@hoofbeat/shared/protocol/together.ts';
import type { VNode } from 'preact';
import { choiceNamesOf, modeNameOf } from '../games/names.ts';
import { isolate } from '../site/isolate.ts';
import { matchPath } from '../site/urls.ts';
import { waiting } from './topic.ts';
import './waiting.css';

export const whoWaits = ({ waiting, names: [name = ''], hasProgram }: QuickLobby): string =>
  waiting > 1
    ? t('waiting.several', { number: waiting })
    : t(`waiting.${hasProgram ? 'program' : name ? 'named' : 'someone'}`, { name: isolate(name) });

/** Over a game's picture, where it moves nothing: someone who waits for a quick match, and the way to them. */
export function Waiting({ game }: { game: string }): VNode | undefined {
  const lobby = useValue(waiting).lobbies.find((lobby) => lobby.game === game && !lobby.hasProgram);
  return (
    lobby && (
      <a class="who-waits" href={matchPath(lobby)}>
        <span>
          <b>{whoWaits(lobby)}</b> <small>{[modeNameOf(lobby), ...choiceNamesOf(lobby)].join(' · ')}</small>
        </span>
        <strong>{t('waiting.join')}</strong>
      </a>
    )
  );
}
