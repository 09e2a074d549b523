import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bindActions, useGameHints } from '../board/actions.ts';
import type { GameClient } from '../games/client.ts';
import { IconButton } from '../site/icon-button.tsx';

interface PauseProps {
  client: GameClient;
  isPaused: boolean;
  disabled: boolean;
  onPress(): void;
}

/** The pause's key and Escape call `onPress` too, also while it is disabled, since that may lag a frame behind the game. */
export function PauseButton({ client, isPaused, disabled, onPress }: PauseProps): VNode {
  const newest = useRef(onPress);
  newest.current = onPress;
  useLayoutEffect(() => {
    const pause = (): void => newest.current();
    return bindActions(client, { pause, Escape: pause });
  }, [client]);
  const label = t(isPaused ? 'room.resume' : 'room.pause');
  return <IconButton Icon={isPaused ? Play : Pause} label={label} disabled={disabled} onPress={onPress} />;
}

export function ResumeButton({ client, disabled, onPress }: Omit<PauseProps, 'isPaused'>): VNode {
  const { names, usesGamepad } = useGameHints(client);
  return (
    <button type="button" class="button primary" disabled={disabled} onClick={onPress}>
      {t('room.resume')}
      <kbd class={usesGamepad ? undefined : 'with-keys'}>{names.pause?.[0] ?? 'Esc'}</kbd>
    </button>
  );
}
