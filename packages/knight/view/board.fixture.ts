import { type Stamp, stampsOf } from '@hoofbeat/kit/pixi/painter.fixture.ts';
import { boardRules } from '../game.ts';
import type { Cue } from '../rules/cues.ts';
import type { State } from '../rules/state.ts';
import { startScenario } from '../scenes/playback.ts';
import type { Scenario } from '../scenes/templates.ts';
import type { Sprite } from './art/sprites.ts';
import { createVisuals, drawBoard, followFrame } from './board.ts';
import type { Visuals } from './visuals.ts';

type Shard = Visuals['fx']['shards']['pool'][number];

export interface Film extends Visuals {
  state: State;
  nowMs(): number;
  /** Plays on, a millisecond at a time. */
  play(durationMs: number): void;
  /** Plays until a cue like this has shown, and gives the shards that were thrown with it. */
  playUntil(isMeant: (cue: Cue) => boolean): Shard[];
  shards(): Shard[];
  stamps(name: string): Stamp[];
}

/** Shows a scenario on the real view, without a renderer. */
export function film(scenario: Scenario, onShown?: (cue: Cue) => void): Film {
  const visuals = createVisuals(() => false);
  const { state, playTo } = startScenario(scenario);
  const shown: Cue[] = [];
  let nowMs = 0;

  function step(): Cue[] {
    const cues = playTo(++nowMs);
    const frame = { cues, scene: boardRules.scene(state), timeMs: state.timeMs, elapsedMs: 1, jumped: false };
    followFrame(visuals, frame, (cue) => shown.push(cue));
    if (onShown) shown.forEach(onShown);
    return shown.splice(0);
  }
  const shards = (): Shard[] => visuals.fx.shards.pool.slice(0, visuals.fx.shards.count);

  return {
    ...visuals,
    state,
    shards,
    nowMs: () => nowMs,
    play(durationMs) {
      for (let played = 0; played < durationMs; played++) step();
    },
    playUntil(isMeant) {
      while (!step().some(isMeant)) if (nowMs > 10_000) throw new Error('The cue never showed');
      return shards().filter(({ ageMs }) => ageMs === 0);
    },
    stamps: (name) =>
      stampsOf<Sprite>((painter) =>
        drawBoard({ painter, scene: boardRules.scene(state), nowMs, calm: false }, visuals),
      ).filter((stamp) => stamp.name === name),
  };
}
