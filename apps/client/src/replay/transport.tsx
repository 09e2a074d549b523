import { type Feed, useScene } from '@hoofbeat/kit/board/feed.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { MOVE_MS, movesIn } from '@hoofbeat/shared/engine/measure.ts';
import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw, SkipBack, SkipForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isShortcut, type Keys, onKey, pressBound } from '../board/keys.ts';
import { IconButton } from '../site/icon-button.tsx';
import { SpeedSelect } from '../site/speed-select.tsx';
import type { Range } from './clip-range.ts';
import type { Playback } from './playback.ts';
import { useKeysAfterClick } from './pointer-focus.ts';
import type { Survey } from './survey.ts';
import { formatLength, formatMoment } from './time.ts';
import { MarkIcon, Timeline } from './timeline.tsx';
import './transport.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const STEP_MS = 100;
/** Going back during play passes over a mark that is this fresh, or the one before could never be reached. */
const FRESH_MARK_MS = 700;

interface TransportProps {
  playback: Playback;
  feed: Feed;
  survey: Survey;
  /** Is shown on the timeline. */
  range?: Range;
  /** The viewer's keys, which also work while the timeline has the focus. */
  keys: Keys;
}

/** The timeline, with the buttons and keys that move along it. */
export function Transport({ playback, feed, survey, range, keys }: TransportProps): VNode {
  const { durationMs, measure } = playback;
  const stepMs = measure.untimed ? MOVE_MS : STEP_MS;
  const { marks } = survey;
  const { moment, playing, isOver, speed, markIndex } = useScene(feed, (_, timeMs) => ({
    moment: measure.untimed ? formatScore({}, movesIn(timeMs)) : formatMoment(timeMs),
    playing: playback.playing,
    isOver: timeMs === durationMs,
    speed: playback.speed,
    markIndex: marks.findLastIndex(({ atMs }) => atMs <= timeMs),
  }));
  const mark = marks[markIndex];

  const toggle = (): void => playback.toggle();
  const skip = (byMs: number) => (): void => playback.seek(playback.timeMs + byMs);
  const stepBack = (): void => playback.step(-stepMs);
  const stepOn = (): void => playback.step(stepMs);
  const shiftSpeed = (by: number) => (): void => {
    playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed;
  };
  const toNextMark = (): void =>
    playback.seek(marks.find(({ atMs }) => atMs > playback.timeMs)?.atMs ?? durationMs);
  function toLastMark(): void {
    const beforeMs = playback.timeMs - (playback.playing ? FRESH_MARK_MS * playback.speed : 0);
    playback.seek(marks.findLast(({ atMs }) => atMs < beforeMs)?.atMs ?? 0);
  }

  const tenths = Array.from({ length: 10 }, (_, digit) => [
    `Digit${digit}`,
    () => playback.seek((durationMs * digit) / 10),
  ]);
  const once: Keys = {
    ...keys,
    ...Object.fromEntries(tenths),
    Space: toggle,
    KeyK: toggle,
    Home: () => playback.seek(0),
    End: () => playback.seek(durationMs),
    Minus: shiftSpeed(-1),
    Equal: shiftSpeed(1),
  };
  const shifted: Keys = {
    Comma: shiftSpeed(-1),
    Period: shiftSpeed(1),
    ArrowLeft: toLastMark,
    ArrowRight: toNextMark,
  };
  const repeating: Keys = {
    ArrowLeft: measure.untimed ? stepBack : skip(-5000),
    ArrowRight: measure.untimed ? stepOn : skip(5000),
    KeyJ: skip(-10_000),
    KeyL: skip(10_000),
    Comma: stepBack,
    Period: stepOn,
  };
  function press(event: KeyboardEvent): void {
    const act = (event.shiftKey && shifted[event.code]) || repeating[event.code];
    if (act && !isShortcut(event)) {
      event.preventDefault();
      act();
    } else pressBound(once, event);
  }
  useLayoutEffect(() => onKey(press));
  useKeysAfterClick(press);

  return (
    <div class="transport">
      <Timeline playback={playback} feed={feed} survey={survey} range={range} onKey={press} />
      <div class="transport-buttons">
        <IconButton Icon={SkipBack} label={t('replay:lastMark')} onPress={toLastMark} />
        <IconButton Icon={ChevronLeft} label={t('replay:stepBack')} onPress={stepBack} />
        <IconButton
          Icon={playing ? Pause : isOver ? RotateCcw : Play}
          label={t(playing ? 'replay:pause' : 'replay:play')}
          onPress={toggle}
        />
        <IconButton Icon={ChevronRight} label={t('replay:stepOn')} onPress={stepOn} />
        <IconButton Icon={SkipForward} label={t('replay:nextMark')} onPress={toNextMark} />
      </div>
      <p class="transport-mark" aria-live={playing ? 'off' : 'polite'}>
        {mark && <MarkIcon mark={mark} />}
        <span>{mark?.label}</span>
      </p>
      <time>
        <b class="transport-moment">{moment}</b> / {formatLength(measure, durationMs)}
      </time>
      <SpeedSelect
        speeds={SPEEDS}
        speed={speed}
        onPick={(picked) => {
          playback.speed = picked;
        }}
      />
    </div>
  );
}
