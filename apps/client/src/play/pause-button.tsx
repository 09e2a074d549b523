import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useKeys } from '../board/keys.ts';
import { IconButton } from '../site/icon-button.tsx';

interface PauseProps {
  isPaused: boolean;
  disabled: boolean;
  onPress(): void;
}

/** P and Escape call `onPress` too, also while it is disabled, since that may lag a frame behind the game. */
export function PauseButton({ isPaused, disabled, onPress }: PauseProps): VNode {
  useKeys({ KeyP: onPress, Escape: onPress });
  const label = t(isPaused ? 'room.resume' : 'room.pause');
  return <IconButton Icon={isPaused ? Play : Pause} label={label} disabled={disabled} onPress={onPress} />;
}
