import { klona } from 'klona/json';
import { type Entry, RESIGN, type Result, secondOf } from './log.ts';
import { leadOf, type Measure, MOVE_MS } from './measure.ts';
import { mixSalt } from './random.ts';
import type { BaseCue, BaseState, Refusal, Rules, Setup } from './rules.ts';
import type { SaltAt } from './salts.ts';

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

const PLAIN: Measure = {};

export const measureIn = ({ rules, setup }: Timeline): Measure => rules.measures?.[setup.mode] ?? PLAIN;

/** Whether the clock stands still until the next commit. */
export const waits = (timeline: Timeline): boolean =>
  measureIn(timeline).untimed ?? timeline.rules.waits(timeline.state);

export function standsStill(timeline: Timeline): boolean {
  return waits(timeline) || timeline.rules.outcome(timeline.state) !== undefined;
}

const isMove = (timeline: Timeline, commit: unknown): boolean =>
  measureIn(timeline).untimed === true && commit !== RESIGN;

/** The entry for a commit that is made now. */
export const entryNow = (timeline: Timeline, seat: number, commit: unknown): Entry => ({
  timeMs: timeline.state.timeMs + (isMove(timeline, commit) ? MOVE_MS : 0),
  seat,
  commit,
});

function mixSaltOf({ setup, saltAt, state }: Timeline, second: number): void {
  const salt = saltAt(second);
  mixSalt(state.luck, salt);
  if (setup.day === null && !setup.draws) mixSalt(state.deal, salt);
}

/** Moves on to `toMs`, or to where the clock stops, mixing in each second's salt before its first event. */
export function advance(timeline: Timeline, toMs: number, out: BaseCue[] = []): void {
  const { rules, state } = timeline;
  while (state.timeMs < toMs && !standsStill(timeline)) {
    const second = secondOf(state.timeMs + 1);
    if (second !== secondOf(state.timeMs)) mixSaltOf(timeline, second);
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
  if (isMove(timeline, entry.commit)) return playMove(timeline, entry, out);
  if (state.timeMs !== entry.timeMs) return 'wrong-time';
  return entry.commit === RESIGN
    ? rules.resign(state, entry.seat, out)
    : rules.apply(state, entry.seat, entry.commit, out);
}

/** The salt comes after the move, since one that is refused must change nothing. */
function playMove(timeline: Timeline, { timeMs, seat, commit }: Entry, out: BaseCue[]): Refusal | undefined {
  const { rules, state } = timeline;
  const fromMs = state.timeMs;
  if (timeMs !== fromMs + MOVE_MS) return 'wrong-time';
  state.timeMs = timeMs;
  const refusal = rules.apply(state, seat, commit, out);
  if (refusal) state.timeMs = fromMs;
  else if (secondOf(timeMs) !== secondOf(fromMs)) mixSaltOf(timeline, secondOf(timeMs));
  return refusal;
}

export function resultOf(timeline: Timeline): Result | undefined {
  const { rules, state } = timeline;
  const outcome = rules.outcome(state);
  if (!outcome) return undefined;
  const measure = measureIn(timeline);
  const isOut = (seat: number): boolean => state.resignations?.seats.includes(seat) === true;
  const scores = rules.scores(state).map((score, seat) => (measure.lowestWins && isOut(seat) ? null : score));
  const { ending, places: given, badges = [] } = outcome;
  const isAhead = (seat: number, other: number): boolean => {
    if (isOut(seat) !== isOut(other)) return isOut(other);
    if (given) return (given[seat] ?? 0) < (given[other] ?? 0);
    return leadOf(measure, scores[seat] ?? null, scores[other] ?? null) > 0;
  };
  // Rules that leave resigning to the engine may give their first place to a seat that is out.
  const places =
    given && !state.resignations?.seats.length
      ? given
      : scores.map((_, seat) => 1 + scores.filter((_, other) => isAhead(other, seat)).length);
  return { ending, places, badges, scores, durationMs: state.timeMs };
}
