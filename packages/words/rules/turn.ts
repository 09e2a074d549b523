import type { Cell } from 'hoofbeat/rules';
import { fork } from 'hoofbeat/rules';
import { dealFruit, dealHearts, dealRocks, layAgain } from './deal.ts';
import { steeringOf } from './spelling.ts';
import {
  type Ending,
  type Hint,
  headOf,
  moverOf,
  type Obstacle,
  type Play,
  STEP_MS,
  TIMED_OUT_WORD,
  type WordsCue,
  type WordsState,
  waveMs,
} from './state.ts';
import { fruitPoints, startWalk, takeStep } from './walk.ts';

/** How long a snake lies dark after the wave, before it is laid again. */
const REST_MS = 400;

export const turnMs = (turn: number): number => 1000 * Math.max(8, 20 - Math.floor((turn - 1) / 4));

/** Plays the one thing that is due at `state.dueAtMs`. */
export function playDue(state: WordsState, out: WordsCue[]): void {
  const play = state.plays.at(-1);
  if (state.phase === 'typing' || !play) {
    out.push({ kind: 'time-out', atMs: state.timeMs, seat: state.mover });
    playWord(state, TIMED_OUT_WORD, out);
  } else if (state.phase === 'moving' && play.steps < [...play.word].length) {
    playLetter(state, play, out);
  } else {
    passTurn(state, out);
  }
}

export function playWord(state: WordsState, word: string, out: WordsCue[]): void {
  const play: Play = { seat: state.mover, word, steps: 0, fruit: 0, points: 0, collision: null };
  state.plays.push(play);
  playLetter(state, play, out);
}

export function end(state: WordsState, ending: Ending, out: WordsCue[]): void {
  state.ending = ending;
  state.dueAtMs = null;
  out.push({ kind: 'end', atMs: state.timeMs, ending });
}

function enter(state: WordsState, phase: WordsState['phase'], lastsMs: number | null): void {
  state.phase = phase;
  state.sinceMs = state.timeMs;
  state.dueAtMs = lastsMs === null ? null : state.timeMs + lastsMs;
}

function playLetter(state: WordsState, play: Play, out: WordsCue[]): void {
  const { timeMs: atMs, mover: seat } = state;
  const player = moverOf(state);
  const letters = [...play.word];
  const walk = takeStep(startWalk(state, seat), steeringOf(letters[play.steps++] as string));
  if (typeof walk === 'string') {
    collide(state, play, walk, out);
    return;
  }
  const cell = headOf(walk);
  out.push({ kind: 'step', atMs, seat, turned: walk.heading !== player.heading });
  if (state.fruit.includes(cell)) {
    const points = fruitPoints(letters.length, ++play.fruit);
    play.points += points;
    player.score += points;
    out.push({ kind: 'eat', atMs, seat, cell, combo: play.fruit, points });
  }
  if (state.hearts.includes(cell) && player.lives !== null) {
    player.lives++;
    out.push({ kind: 'heart-taken', atMs, seat, cell });
  }
  player.tailFrom = player.body.at(-1) as Cell;
  player.body = walk.body;
  player.heading = walk.heading;
  state.fruit = walk.fruit;
  state.hearts = walk.hearts;
  enter(state, 'moving', STEP_MS);
}

function collide(state: WordsState, play: Play, into: Obstacle, out: WordsCue[]): void {
  const player = moverOf(state);
  play.collision = into;
  out.push({ kind: 'collision', atMs: state.timeMs, seat: state.mover, cell: headOf(player), into });
  enter(state, 'collided', waveMs(player.body.length) + REST_MS);
  if (player.lives === null) {
    end(state, into, out);
  } else if (--player.lives === 0) {
    end(state, 'no-lives', out);
  } else {
    noteHint(state, 'collision');
    if (player.lives === 1) noteHint(state, 'last-life');
  }
}

function noteHint({ hints, mover: seat }: WordsState, name: Hint['name']): void {
  if (!hints.some((hint) => hint.name === name && hint.seat === seat)) hints.push({ name, seat });
}

function passTurn(state: WordsState, out: WordsCue[]): void {
  const seats = state.players.length;
  if (state.phase === 'collided') layAgain(state, out);
  dealFruit(state, out);
  dealHearts(state, out);
  state.turn++;
  state.mover = (state.mover + 1) % seats;
  dealRocks(state, out);
  state.nextLuck = fork(state.luck);
  enter(state, 'typing', seats === 1 ? null : turnMs(state.turn));
  out.push({ kind: 'turn', atMs: state.timeMs, seat: state.mover });
}
