import type { Outcome, Preset, Rules, Setup } from 'hoofbeat/rules';
import { fork, handicapOf, startState } from 'hoofbeat/rules';
import type { Commit } from '../commit.ts';
import { beginEvent } from '../context.ts';
import type { Cue } from '../cues.ts';
import { featsOf } from '../feats.ts';
import type { Catalog } from '../item.ts';
import { endRun } from '../lives.ts';
import { nextEventMs } from '../rules.ts';
import type { Scene } from '../scene.ts';
import type { State } from '../state.ts';
import { dealBeat, dealDrop } from './deal.ts';
import { fillIfEmpty, receivePawns, sendFor } from './pawns.ts';
import { rivalOf, type VersusCue, type VersusScene } from './scene.ts';
import type { Side, VersusState } from './state.ts';
import { VERSUS } from './tuning.ts';

type VersusRules = Omit<Rules<VersusState, Commit, VersusScene, VersusCue>, 'version'>;

/** Two boards on one clock, each played by the rules of a lone run. They meet only in the pawns that they send. */
export function createVersusRules(
  catalog: Catalog,
  boardRules: Rules<State, Commit, Scene, Cue>,
): VersusRules {
  function startSide(setup: Setup, seat: number, preset?: Preset): Side {
    const board = boardRules.start(setup, preset);
    const lives = VERSUS.lives + Number(handicapOf(setup, seat) ?? 0);
    Object.assign(board.terms, { lives, choices: VERSUS.choices });
    Object.assign(board, { phase: 'playing', lives, maxLives: lives });
    // Or else a drop would take a draw from the next wave.
    board.drops.deal = fork(board.deal);
    return { board, incoming: [], directCaptures: 0 };
  }

  function advanceSide(match: VersusState, seat: number, out: VersusCue[]): void {
    onSide(match, seat, out, (side, cues) => {
      const { board } = side;
      if (board.beat.nextMs === match.timeMs) dealBeat(match, board);
      boardRules.advance(board, match.timeMs, cues);
      if (board.ending) return;
      receivePawns(beginEvent(catalog, board, cues), side);
      fillIfEmpty(board);
    });
  }

  function declareWinner(match: VersusState, out: VersusCue[]): void {
    for (const seat of match.sides.keys())
      onSide(match, seat, out, ({ board }, cues) => {
        if (!board.ending) endRun(beginEvent(catalog, board, cues), 'victory');
      });
  }

  return {
    start(setup, preset) {
      const { timeMs, deal, luck } = startState(setup);
      const sides = [0, 1].map((seat) => startSide(setup, seat, preset));
      return { timeMs, deal, luck, sides, seeds: { waves: [], drops: [] } };
    },
    advance(match, toMs, out) {
      while (!isOver(match)) {
        const endsMs = Math.min(...match.sides.map(({ board }) => fellMs(board))) + VERSUS.lastMs;
        const dueMs = Math.min(endsMs, ...match.sides.map(nextDueMs));
        match.timeMs = Math.min(dueMs, toMs);
        for (const [seat, side] of match.sides.entries()) {
          if (nextDueMs(side) <= match.timeMs) advanceSide(match, seat, out);
          else if (!side.board.ending) side.board.timeMs = match.timeMs;
        }
        if (match.timeMs === endsMs) declareWinner(match, out);
        if (dueMs > toMs) return;
      }
    },
    apply(match, seat, commit, out) {
      const { board } = sideOf(match, seat);
      if (board.ending) return 'seat-out';
      return onSide(match, seat, out, (_, cues) => boardRules.apply(board, 0, commit, cues));
    },
    resign(match, seat, out) {
      if (sideOf(match, seat).board.ending) return 'seat-out';
      onSide(match, seat, out, ({ board }, cues) => boardRules.resign(board, 0, cues));
      declareWinner(match, out);
      return undefined;
    },
    waits: () => false,
    scores: ({ sides }) => sides.map(({ board }) => board.score),
    outcome: (match) => (isOver(match) ? outcomeOf(match) : undefined),
    feats: (match, seat) => featsOf(sideOf(match, seat).board),
    scene: ({ timeMs, sides }) => ({
      timeMs,
      boards: sides.map(({ board }) => boardRules.scene(board)),
      incoming: sides.map(({ incoming }) => incoming),
    }),
  };
}

const sideOf = ({ sides }: VersusState, seat: number): Side => sides[seat] as Side;

const isOver = ({ sides }: VersusState): boolean => sides.every(({ board }) => board.ending !== null);

/** A board's clock stops when its run ends. */
const fellMs = ({ ending, timeMs }: State): number => (ending && ending !== 'victory' ? timeMs : Infinity);

function nextDueMs({ board, incoming }: Side): number {
  if (board.ending) return Infinity;
  return Math.min(nextEventMs(board), Math.max(board.timeMs, incoming[0]?.arrivesMs ?? Infinity));
}

/** Plays something on one board, and passes on what follows from it: its cues, and the pawns that it sends. */
function onSide<Answer>(
  match: VersusState,
  seat: number,
  out: VersusCue[],
  play: (side: Side, cues: Cue[]) => Answer,
): Answer {
  const side = sideOf(match, seat);
  const cues: Cue[] = [];
  const answer = play(side, cues);
  for (const cue of cues) {
    out.push(Object.assign(cue, { seat }));
    if (cue.kind === 'capture' && sendFor(cue, side, sideOf(match, rivalOf(seat))))
      out.push({ kind: 'sent', atMs: cue.atMs, seat });
  }
  dealDrop(match, side.board);
  if (side.board.ending) side.incoming.length = 0;
  return answer;
}

/** The knight who fell later wins. Of two who fell together, the one with the higher score does. */
function outcomeOf(match: VersusState): Outcome {
  const [first, second] = [sideOf(match, 0).board, sideOf(match, 1).board];
  const fellTogether = fellMs(first) === fellMs(second);
  const lead = fellTogether ? first.score - second.score : fellMs(first) - fellMs(second);
  const loser = lead < 0 ? first : second;
  return {
    ending: fellTogether ? 'both-fell' : loser.ending === 'resigned' ? 'resigned' : 'last-standing',
    places: [lead < 0 ? 2 : 1, lead > 0 ? 2 : 1],
  };
}
