import type { Outcome, Refusal, Rules, Setup } from 'hoofbeat/rules';
import {
  below,
  type Cell,
  cellAt,
  Direction,
  fork,
  rotated,
  startState,
  straightBody,
  turned,
} from 'hoofbeat/rules';
import { dealFruit, FRUIT_COUNT } from './deal.ts';
import { cleanWord, languageOf, lengthRefusal } from './spelling.ts';
import {
  isUsed,
  type Player,
  SIZE,
  START_LENGTH,
  type WordsCue,
  type WordsScene,
  type WordsState,
} from './state.ts';
import { end, playDue, playWord, turnMs } from './turn.ts';

export const START_LIVES = 3;
const FIRST_HEAD = cellAt(4, 6, SIZE);

export const wordsRules: Rules<WordsState, string, WordsScene, WordsCue> = {
  version: 1,
  start,
  advance,
  apply,
  resign,
  waits: (state) => state.dueAtMs === null && !state.ending,
  scores: (state) => state.players.map((player) => player.score),
  outcome,
  scene: ({ deal, luck, heartsDealt, nextFruit, nextLuck, resigned, ...scene }) => scene,
};

function start(setup: Setup): WordsState {
  const { seats, options } = setup;
  const { timeMs, deal, luck } = startState(setup);
  const everySeat = Array.from({ length: seats }, (_, seat) => seat);
  const first = everySeat.find((seat) => String(seat) === options.first) ?? below(luck, seats);
  const state: WordsState = {
    timeMs,
    deal,
    luck,
    language: languageOf(options),
    players: everySeat.map((seat) => startPlayer(seat, setup.mode === 'duel' ? START_LIVES : null)),
    fruit: [],
    hearts: [],
    rocks: [],
    turn: 1,
    mover: first,
    first,
    phase: 'typing',
    sinceMs: 0,
    dueAtMs: seats === 1 ? null : turnMs(1),
    plays: [],
    hints: [],
    ending: null,
    heartsDealt: 0,
    nextFruit: Array.from({ length: FRUIT_COUNT }, () => fork(deal)),
    nextLuck: fork(luck),
    resigned: null,
  };
  dealFruit(state, []);
  return state;
}

function startPlayer(seat: number, lives: number | null): Player {
  const heading = turned(Direction.right, 2 * seat);
  const body = straightBody(rotated(FIRST_HEAD, 2 * seat, SIZE), heading, START_LENGTH, SIZE);
  return { body, tailFrom: body.at(-1) as Cell, heading, score: 0, lives };
}

function advance(state: WordsState, toMs: number, out: WordsCue[]): void {
  while (state.dueAtMs !== null && state.dueAtMs <= toMs) {
    state.timeMs = state.dueAtMs;
    playDue(state, out);
  }
  if (state.dueAtMs !== null) state.timeMs = toMs;
}

/** Why a seat may not play a clean word now, leaving aside the dictionary, which only the server has. */
export function refusalOf(scene: WordsScene, seat: number, word: string): Refusal | undefined {
  if (seat !== scene.mover) return 'not-your-turn';
  if (scene.phase !== 'typing') return 'still-moving';
  return lengthRefusal(word) ?? (isUsed(scene, word) ? 'already-used' : undefined);
}

function apply(state: WordsState, seat: number, typed: string, out: WordsCue[]): Refusal | undefined {
  const word = cleanWord(typed, state.language);
  const refusal = refusalOf(state, seat, word);
  if (refusal) return refusal;
  out.push({ kind: 'word', atMs: state.timeMs, seat });
  playWord(state, word, out);
  return undefined;
}

function resign(state: WordsState, seat: number, out: WordsCue[]): undefined {
  state.resigned = seat;
  end(state, 'resigned', out);
}

function outcome({ ending, players, resigned }: WordsState): Outcome | undefined {
  if (!ending) return undefined;
  const standings = players.map(({ lives, score }, seat) => (seat === resigned ? -1 : (lives ?? score)));
  const places = standings.map((own) => 1 + standings.filter((other) => other > own).length);
  return { ending, places, badges: [] };
}
