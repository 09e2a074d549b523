import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { settings } from '@hoofbeat/kit/settings/settings.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Volume1, Volume2, VolumeX } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../site/icon-button.tsx';
import './sound-controls.css';

const { muted, volume } = settings;

export function SoundControls(): VNode {
  const [isMuted, level] = [useValue(muted), useValue(volume)];
  const silent = isMuted || level === 0;
  const Icon = silent ? VolumeX : level < 0.5 ? Volume1 : Volume2;
  const label = t(silent ? 'sound.unmute' : 'sound.mute');

  function toggle(): void {
    muted.value = !silent;
    volume.value ||= 0.5;
  }

  function slide(slider: HTMLInputElement): void {
    volume.value = slider.valueAsNumber;
    muted.value = false;
  }

  return (
    <div class="sound-controls">
      <IconButton Icon={Icon} label={label} onPress={toggle} />
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={isMuted ? 0 : level}
        aria-label={t('sound.volume')}
        onInput={({ currentTarget }) => slide(currentTarget)}
        // A slider that kept the focus after a drag would take the game's arrow keys.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </div>
  );
}
