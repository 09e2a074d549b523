import type { Frame, Source } from '@hoofbeat/kit/board/source.ts';
import { Track } from '@hoofbeat/shared/engine/log.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { type Playhead, playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import type { BaseCue, Rules } from '@hoofbeat/shared/engine/rules.ts';
import { copyTimeline, measureIn } from '@hoofbeat/shared/engine/timeline.ts';

/**
 * A seek plays on from the checkpoint before it. Their number is fixed and not their spacing,
 * so that memory keeps in step with the run also where the state grows as it goes.
 */
const CHECKPOINTS = 120;
/** The first scene holds for a moment before the run starts. */
const LEAD_IN_MS = 600;

/** A replay as a board's source, with a player's controls. */
export interface Playback extends Source {
  durationMs: number;
  measure: Measure;
  speed: number;
  readonly playing: boolean;
  /** Where the next frame starts from. */
  readonly timeMs: number;
  /** At the end, it starts over. */
  toggle(): void;
  pause(): void;
  seek(toMs: number): void;
  /** Pauses and moves a little. A step forward is played, so that an effect can be studied. */
  step(byMs: number): void;
}

const copyPlayhead = ({ timeline, played }: Playhead): Playhead => ({
  timeline: copyTimeline(timeline),
  played,
});

export function createPlayback(rules: Rules, { header, secret, entries, samples, result }: Replay): Playback {
  const { durationMs } = result;
  const checkpointEveryMs = Math.ceil((durationMs + 1) / CHECKPOINTS);
  let playhead = startPlayhead(rules, header, secret);
  // The n-th stands just before its time, so the first is the run before any commit.
  const checkpoints = Array.from({ length: CHECKPOINTS }, (_, index) => {
    playTo(playhead, entries, index * checkpointEveryMs - 1);
    return copyPlayhead(playhead);
  });
  const aims = samples.filter(([, track]) => track === Track.aim);
  let positionMs = -LEAD_IN_MS;
  let steppedMs = 0;
  let paused = false;
  let jumped = true;

  function jumpTo(toMs: number): void {
    positionMs = toMs;
    steppedMs = 0;
    jumped = true;
  }

  return {
    header,
    seat: null,
    durationMs,
    measure: measureIn(playhead.timeline),
    speed: 1,
    get playing() {
      return !paused && positionMs < durationMs;
    },
    get timeMs() {
      return Math.max(0, Math.floor(positionMs));
    },
    scores: () => rules.scores(playhead.timeline.state),
    toggle() {
      paused = this.playing;
      if (positionMs >= durationMs) jumpTo(-LEAD_IN_MS);
    },
    pause() {
      paused = true;
    },
    seek: (toMs) => jumpTo(Math.max(0, Math.min(durationMs, toMs))),
    step(byMs) {
      paused = true;
      if (byMs < 0 || jumped || positionMs < 0) this.seek(this.timeMs + steppedMs + byMs);
      else steppedMs += byMs;
    },
    next(realMs) {
      const elapsedMs = steppedMs + (paused || jumped ? 0 : realMs * this.speed);
      positionMs = Math.min(durationMs, positionMs + elapsedMs);
      if (jumped)
        playhead = copyPlayhead(checkpoints[Math.floor(this.timeMs / checkpointEveryMs)] as Playhead);
      const cues: BaseCue[] = [];
      playTo(playhead, entries, Math.floor(positionMs), jumped ? [] : cues);
      const { state } = playhead.timeline;
      const frame: Frame = {
        scene: rules.scene(state),
        timeMs: state.timeMs,
        elapsedMs,
        speed: this.playing ? this.speed : 0,
        cues,
        jumped,
        stop: paused ? 'paused' : this.playing ? undefined : 'ended',
        aim: aims.findLast(([atMs]) => atMs <= positionMs)?.[2],
      };
      steppedMs = 0;
      jumped = false;
      return frame;
    },
  };
}
