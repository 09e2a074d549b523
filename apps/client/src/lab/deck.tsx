import { type Feed, useFrames } from '@hoofbeat/kit/board/feed.ts';
import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { ArrowRightToLine, Pause, Play, Repeat, StepForward, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useKeys } from '../board/keys.ts';
import { IconButton } from '../site/icon-button.tsx';
import { SpeedSelect } from '../site/speed-select.tsx';
import { FRAME_MS, type LabPlayback, type Playable } from './lab-playback.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
const LONG_STEP_MS = 100;

/** The controls of a scene's playback. */
export function Deck({
  playback,
  feed,
  exhibit,
}: {
  playback: LabPlayback;
  feed: Feed;
  exhibit: Playable;
}): VNode {
  const { paused, looping, speed, fire, togglePause } = playback;
  const [isPaused, loops, rate] = [useValue(paused), useValue(looping), useValue(speed)];
  const progress = useRef<HTMLProgressElement>(null);
  const step = (): void => playback.step(FRAME_MS);
  const fireAndPlay = (): void => {
    fire();
    paused.value = false;
  };
  useFrames(feed, () => progress.current?.setAttribute('value', String(playback.takeMs())));
  useKeys({
    Space: fire,
    KeyP: togglePause,
    Period: step,
    Slash: () => playback.step(LONG_STEP_MS),
    Home: () => playback.seek(0),
  });
  return (
    <div class="lab-deck">
      <button type="button" class="button primary" onClick={fireAndPlay}>
        <Zap size={18} aria-hidden />
        {t('lab:fire')}
      </button>
      <IconButton
        Icon={isPaused ? Play : Pause}
        label={t(isPaused ? 'lab:play' : 'lab:pause')}
        onPress={togglePause}
      />
      <IconButton Icon={StepForward} label={t('lab:step')} onPress={step} />
      <div class="lab-progress" style={{ '--trigger': exhibit.triggerMs / exhibit.lengthMs }}>
        <progress ref={progress} max={exhibit.lengthMs} aria-label={t('lab:progress')} />
      </div>
      <IconButton
        Icon={loops ? Repeat : ArrowRightToLine}
        label={t(loops ? 'lab:loops' : 'lab:playsOnce')}
        onPress={() => {
          looping.value = !looping.value;
        }}
      />
      <SpeedSelect
        speeds={SPEEDS}
        speed={rate}
        onPick={(picked) => {
          speed.value = picked;
        }}
      />
    </div>
  );
}
