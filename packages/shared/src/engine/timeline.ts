import { klona } from 'klona/json';
import { type Entry, RESIGN, type Result } from './log.ts';
import { mixSalt } from './random.ts';
import type { BaseCue, BaseState, Refusal, Rules, Setup } from './rules.ts';
import { type SaltAt, secondOf } from './salts.ts';

/** A run at one moment. Server, browser, viewer and verifier all move it with the functions below. */
export interface Timeline {
  rules: Rules;
  setup: Setup;
  saltAt: SaltAt;
  state: BaseState;
}

export function startTimeline(rules: Rules, setup: Setup, saltAt: SaltAt): Timeline {
  return { rules, setup, saltAt, state: rules.start(setup) };
}

export function copyTimeline(timeline: Timeline): Timeline {
  return { ...timeline, state: klona(timeline.state) };
}

export function standsStill({ rules, state }: Timeline): boolean {
  return rules.waits(state) || rules.outcome(state) !== undefined;
}

/** Moves on to `toMs`, or to where the clock stops, mixing in each second's salt before its first event. */
export function advance(timeline: Timeline, toMs: number, out: BaseCue[] = []): void {
  const { rules, state } = timeline;
  while (state.timeMs < toMs && !standsStill(timeline)) {
    const second = secondOf(state.timeMs + 1);
    if (second !== secondOf(state.timeMs)) {
      const salt = timeline.saltAt(second);
      mixSalt(state.luck, salt);
      if (timeline.setup.day === null) mixSalt(state.deal, salt);
    }
    const fromMs = state.timeMs;
    rules.advance(state, Math.min(toMs, second * 1000 + 999), out);
    // This loop would otherwise hold its thread for ever.
    if (state.timeMs <= fromMs && !standsStill(timeline))
      throw new Error('advance must move state.timeMs on, unless the run ends or waits.');
  }
}

/** Plays what is due by the entry's time, and then the entry. */
export function play(timeline: Timeline, entry: Entry, out: BaseCue[] = []): Refusal | undefined {
  const { rules, state } = timeline;
  advance(timeline, entry.timeMs, out);
  if (rules.outcome(state)) return 'run-ended';
  if (state.timeMs !== entry.timeMs) return 'wrong-time';
  return entry.commit === RESIGN
    ? rules.resign(state, entry.seat, out)
    : rules.apply(state, entry.seat, entry.commit, out);
}

export function resultOf({ rules, state }: Timeline): Result | undefined {
  const outcome = rules.outcome(state);
  return outcome && { ...outcome, scores: rules.scores(state), durationMs: state.timeMs };
}
