import { Pause, Play, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Feed, useScene } from '../board/feed.ts';
import { pressBound, useKeys } from '../board/keys.ts';
import { t } from '../i18n/texts.ts';
import { IconButton } from '../site/icon-button.tsx';
import type { Playback } from './playback.ts';
import './replay.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP_MS = 5000;

export function formatDuration(timeMs: number): string {
  const seconds = Math.floor(timeMs / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Play, pause, seek and speed. */
export function Transport({ playback, feed }: { playback: Playback; feed: Feed }): VNode {
  const { durationMs } = playback;
  const { timeMs, playing, speed } = useScene(feed, (_, timeMs) => ({
    timeMs,
    playing: playback.playing,
    speed: playback.speed,
  }));
  const toggle = (): void => playback.toggle();
  const keys = {
    Space: toggle,
    KeyK: toggle,
    ArrowLeft: () => playback.seek(feed.frame.timeMs - SKIP_MS),
    ArrowRight: () => playback.seek(feed.frame.timeMs + SKIP_MS),
    Home: () => playback.seek(0),
    End: () => playback.seek(durationMs),
  };
  useKeys(keys);
  return (
    <div class="transport">
      <IconButton
        Icon={playing ? Pause : timeMs === durationMs ? RotateCcw : Play}
        label={t(playing ? 'replay.pause' : 'replay.play')}
        onPress={toggle}
      />
      <input
        type="range"
        min={0}
        max={durationMs}
        value={timeMs}
        aria-label={t('replay.position')}
        aria-valuetext={formatDuration(timeMs)}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        // The slider's own arrow keys would move it by a millisecond.
        onKeyDown={(event) => pressBound(keys, event)}
      />
      <time>{`${formatDuration(timeMs)} / ${formatDuration(durationMs)}`}</time>
      <select
        aria-label={t('replay.speed')}
        value={speed}
        onChange={({ currentTarget }) => {
          playback.speed = Number(currentTarget.value);
        }}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {t('replay.times', { value })}
          </option>
        ))}
      </select>
    </div>
  );
}
