import { ArrowRightToLine, Pause, Play, Repeat, StepForward, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Feed, useFrames } from '../board/feed.ts';
import { useKeys } from '../board/keys.ts';
import { t } from '../i18n/texts.ts';
import { IconButton } from '../site/icon-button.tsx';
import { SpeedSelect } from '../site/speed-select.tsx';
import { FRAME_MS, type Projector, type Reel } from './projector.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
const LONG_STEP_MS = 100;

/** The projector's controls. */
export function Deck({ projector, feed, reel }: { projector: Projector; feed: Feed; reel: Reel }): VNode {
  const { paused, looping, speed, fire, togglePause } = projector;
  const progress = useRef<HTMLProgressElement>(null);
  const step = (): void => projector.step(FRAME_MS);
  const fireAndPlay = (): void => {
    fire();
    paused.value = false;
  };
  useFrames(feed, () => progress.current?.setAttribute('value', String(projector.takeMs())));
  useKeys({
    Space: fire,
    KeyP: togglePause,
    Period: step,
    Slash: () => projector.step(LONG_STEP_MS),
    Home: () => projector.seek(0),
  });
  return (
    <div class="lab-deck">
      <button type="button" class="button primary" onClick={fireAndPlay}>
        <Zap size={18} aria-hidden />
        {t('lab:fire')}
      </button>
      <IconButton
        Icon={paused.value ? Play : Pause}
        label={t(paused.value ? 'lab:play' : 'lab:pause')}
        onPress={togglePause}
      />
      <IconButton Icon={StepForward} label={t('lab:step')} onPress={step} />
      <div class="lab-progress" style={{ '--trigger': reel.triggerMs / reel.lengthMs }}>
        <progress ref={progress} max={reel.lengthMs} aria-label={t('lab:progress')} />
      </div>
      <IconButton
        Icon={looping.value ? Repeat : ArrowRightToLine}
        label={t(looping.value ? 'lab:loops' : 'lab:playsOnce')}
        onPress={() => {
          looping.value = !looping.value;
        }}
      />
      <SpeedSelect
        speeds={SPEEDS}
        speed={speed.value}
        onPick={(picked) => {
          speed.value = picked;
        }}
      />
    </div>
  );
}
