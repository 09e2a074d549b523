import { Track } from '@hoofbeat/shared/engine/log.ts';
import { type Playhead, playTo, type Replay, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import type { BaseCue, Rules } from '@hoofbeat/shared/engine/rules.ts';
import { copyTimeline } from '@hoofbeat/shared/engine/timeline.ts';
import type { Source } from '../board/source.ts';

/** A seek plays on from the checkpoint before it, so it never runs more than this share of the run. */
const CHECKPOINTS = 120;
/** The first scene holds for a moment before the run starts. */
const LEAD_IN_MS = 600;

/** A replay as a board's source, with a player's controls. */
export interface Playback extends Source {
  durationMs: number;
  speed: number;
  readonly playing: boolean;
  /** At the end, it starts over. */
  toggle(): void;
  seek(toMs: number): void;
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
  let nextAim = 0;
  let positionMs = 0;
  let paused = false;
  let jumped = false;

  function jumpTo(toMs: number): void {
    positionMs = toMs;
    playhead = copyPlayhead(checkpoints[Math.floor(Math.max(0, toMs) / checkpointEveryMs)] as Playhead);
    nextAim = 0;
    jumped = true;
  }
  jumpTo(-LEAD_IN_MS);

  return {
    header,
    seat: null,
    durationMs,
    speed: 1,
    get playing() {
      return !paused && positionMs < durationMs;
    },
    toggle() {
      paused = this.playing;
      if (positionMs >= durationMs) jumpTo(-LEAD_IN_MS);
    },
    seek: (toMs) => jumpTo(Math.max(0, Math.min(durationMs, toMs))),
    next(realMs) {
      const elapsedMs = paused || jumped ? 0 : realMs * this.speed;
      positionMs = Math.min(durationMs, positionMs + elapsedMs);
      const cues: BaseCue[] = [];
      playTo(playhead, entries, Math.floor(positionMs), jumped ? [] : cues);
      while ((aims[nextAim]?.[0] ?? Infinity) <= positionMs) nextAim++;
      const { state } = playhead.timeline;
      const frame = {
        scene: rules.scene(state),
        timeMs: state.timeMs,
        elapsedMs,
        cues,
        jumped,
        aim: aims[nextAim - 1]?.[2],
      };
      jumped = false;
      return frame;
    },
  };
}
